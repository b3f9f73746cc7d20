import { configFolderOf } from '@tidemark/transcripts/opencode/folders'
import { pluginInstaller } from '../in-process/plugin-installer.ts'

export const installer = pluginInstaller({
  agent: 'opencode',
  findOwnFolder: configFolderOf,
  pluginsFolderName: 'plugins',
})
