import { join } from 'node:path'
import { type Driver, writeSettings } from '../driver.ts'

export const qwen: Driver = {
  agent: 'qwen',
  setUp: ({ home }) =>
    writeSettings(join(home, '.qwen/settings.json'), {
      general: { enableAutoUpdate: false, preventSystemSleep: false },
      privacy: { usageStatisticsEnabled: false },
      security: { auth: { selectedType: 'openai' } },
      model: { generationConfig: { contextWindowSize: 200_000 } },
      ui: { enableFollowupSuggestions: false, enableUserFeedback: false, hideTips: true },
      memory: { enableManagedAutoMemory: false, enableManagedAutoDream: false, enableAutoSkill: false },
    }),
  launch: (_place, apiUrl) => ({
    args: ['--yolo'],
    variables: { OPENAI_BASE_URL: `${apiUrl}/v1`, OPENAI_API_KEY: 'dummy', OPENAI_MODEL: 'qwen3-coder-plus' },
  }),
  resumeArgs: ['--continue'],
  screens: { ready: /Type your message/, busy: /esc to cancel|Compressing|Initializing/ },
  commands: { compact: '/compress', newSession: '/clear', quit: '/quit' },
  fullContextTokens: 172_000,
  unrecorded: [],
  purposeOf({ body, messages }) {
    if ([messages[0], messages.at(-1)].some(({ text }) => text.includes('<state_snapshot>'))) return 'summary'
    return body.tools?.length > 1 ? 'turn' : 'side'
  },
  wrapSummary: (summary) => `<state_snapshot>\n${summary}\n</state_snapshot>`,
  shell: (command) => ['run_shell_command', { command, is_background: false }],
  write: (file_path, content) => ['write_file', { file_path, content }],
}
