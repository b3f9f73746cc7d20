import { rootOf } from '@tidemark/transcripts/pi/limits'
import { pluginInstaller } from '../in-process/plugin-installer.ts'

export const installer = pluginInstaller({
  agent: 'pi',
  findOwnFolder: rootOf,
  pluginsFolderName: 'extensions',
})
