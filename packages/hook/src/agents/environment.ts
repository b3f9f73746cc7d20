import { homedir } from 'node:os'
import type { Environment } from '@tidemark/transcripts'

export const ownEnvironment = (): Environment => ({
  home: homedir(),
  platform: process.platform,
  variables: process.env,
})
