import { homedir } from 'node:os'
import { join } from 'node:path'
import { asArray } from '@tidemark/transcripts/json'
import type { Installer } from '../../install/installer.ts'
import type { JsonFile } from '../../install/json-edit.ts'
import { settingsInstaller, TRIAL } from '../../install/settings-installer.ts'
import { SETTINGS_FORMAT } from './settings-format.ts'
import { isFolderTrusted } from './trust.ts'

/** The client shows it after each message. Without a name it shows the whole command. */
const NAME = 'tidemark'
const TIMEOUT_MS = 10_000
const GROUPS = [{ hooks: [{ type: 'command', name: NAME, timeout: TIMEOUT_MS }] }]

const settingsPath = (): string => join(process.env.GEMINI_CLI_HOME || homedir(), '.gemini', 'settings.json')

function findOffSwitch(file: JsonFile): string | null {
  if (file.get(['hooksConfig', 'enabled']) === false) return 'hooksConfig.enabled'
  return asArray(file.get(['hooksConfig', 'disabled'])).includes(NAME) ? 'hooksConfig.disabled' : null
}

export const installer: Installer = {
  ...settingsInstaller({
    ...SETTINGS_FORMAT,
    agent: 'gemini',
    settingsPath,
    // PreCompress is of no use: it fires before every request, and what it adds is dropped.
    entries: { BeforeAgent: GROUPS, AfterTool: GROUPS, AfterAgent: GROUPS },
    findOffSwitch,
    trial: {
      records: [
        { sessionId: TRIAL.sessionId, projectHash: 'trial' },
        ...[
          { id: 'prompt', type: 'user', content: TRIAL.prompt },
          { id: 'summary', type: 'user', content: '<state_snapshot></state_snapshot>' },
          { id: 'acknowledgement', type: 'gemini', content: 'Got it.' },
        ].map((message) => ({ ...message, timestamp: new Date() })),
      ],
      payload: { hook_event_name: 'AfterTool' },
    },
  }),
  trust: {
    step: 'Gemini CLI runs hooks only in folders that you trust, and the current folder is not one. In a project, choose "Trust folder" when it asks, or run /permissions trust.',
    isGiven: () => isFolderTrusted(process.cwd(), settingsPath()),
  },
}
