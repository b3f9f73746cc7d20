import { homedir } from 'node:os'
import { join } from 'node:path'
import { folderFromVariable } from '@tidemark/transcripts/paths'
import type { Installer } from '../../install/installer.ts'
import { settingsInstaller, TRIAL } from '../../install/settings-installer.ts'
import { SETTINGS_FORMAT } from '../gemini/settings-format.ts'

const TIMEOUT_SECONDS = 10
const GROUPS = [{ hooks: [{ type: 'command', name: 'tidemark', timeout: TIMEOUT_SECONDS }] }]

function settingsPath(): string {
  const environment = { home: homedir(), platform: process.platform, variables: process.env }
  return join(folderFromVariable(environment, 'QWEN_HOME') ?? join(homedir(), '.qwen'), 'settings.json')
}

export const installer: Installer = settingsInstaller({
  ...SETTINGS_FORMAT,
  agent: 'qwen',
  settingsPath,
  // There is no hook on tool calls, since the client would show no message from one.
  entries: { SessionStart: GROUPS, UserPromptSubmit: GROUPS, Stop: GROUPS, PreCompact: GROUPS },
  findOffSwitch: (file) => (file.get(['disableAllHooks']) === true ? 'disableAllHooks' : null),
  trial: {
    records: [
      {
        uuid: 'prompt',
        sessionId: TRIAL.sessionId,
        type: 'user',
        message: { parts: [{ text: TRIAL.prompt }] },
      },
    ],
    payload: { hook_event_name: 'SessionStart', source: 'compact' },
  },
})
