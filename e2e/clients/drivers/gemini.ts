import { join } from 'node:path'
import { type Driver, writeSettings } from '../driver.ts'

export const gemini: Driver = {
  agent: 'gemini',
  setUp({ home, project }) {
    writeSettings(join(home, '.gemini/settings.json'), {
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      security: { auth: { selectedType: 'gemini-api-key' } },
      ui: { hideTips: true },
    })
    writeSettings(join(home, '.gemini/trustedFolders.json'), { [project]: 'TRUST_FOLDER' })
  },
  launch: (_place, apiUrl) => ({
    args: ['--yolo', '--model', 'gemini-2.5-pro'],
    variables: { GOOGLE_GEMINI_BASE_URL: apiUrl, GEMINI_API_KEY: 'dummy' },
  }),
  resumeArgs: ['--resume', 'latest'],
  screens: { ready: /Type your message/, busy: /esc to cancel|Compressing|Executing Hook|Resuming session/ },
  commands: { compact: '/compress', newSession: '/clear', quit: '/quit' },
  fullContextTokens: 600_000,
  unrecorded: ['summary', 'side'],
  purposeOf({ body, messages }) {
    if (messages[0].text.includes('<state_snapshot>')) return 'summary'
    return body.tools?.length ? 'turn' : 'side'
  },
  wrapSummary: (summary) => `<state_snapshot>\n${summary}\n</state_snapshot>`,
  shell: (command) => ['run_shell_command', { command }],
  write: (file_path, content) => ['write_file', { file_path, content }],
}
