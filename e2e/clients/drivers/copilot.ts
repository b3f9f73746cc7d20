import { join } from 'node:path'
import { clientFolder } from '../../../scripts/find-client.js'
import { type Driver, writeSettings } from '../driver.ts'

export const copilot: Driver = {
  agent: 'copilot',
  setUp: ({ home, project }) =>
    writeSettings(join(home, '.copilot/config.json'), { trustedFolders: [project] }),
  launch: (_place, apiUrl) => ({
    args: ['--allow-all', '--no-auto-update'],
    variables: {
      // It unpacks 235 MB at its first start, which every scratch home would repeat.
      COPILOT_PKG_CACHE_HOME: join(clientFolder('copilot'), 'unpacked'),
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_BASE_URL: `${apiUrl}/v1`,
      COPILOT_PROVIDER_TYPE: 'openai',
      COPILOT_PROVIDER_MAX_PROMPT_TOKENS: '200000',
      COPILOT_MODEL: 'gpt-4.1',
    },
  }),
  resumeArgs: ['--continue'],
  screens: { ready: /^❯$/m, busy: /esc (?:interrupt|edit prompt|cancel)|Loading:/ },
  commands: { compact: '/compact', newSession: '/new', quit: '/exit' },
  fullContextTokens: 195_000,
  unrecorded: [],
  purposeOf({ body, messages }) {
    if (messages.at(-1).text.includes('<overview>') && /summary/.test(messages.at(-1).text)) return 'summary'
    return body.tools?.length ? 'turn' : 'side'
  },
  shell: (command) => ['bash', { command, description: 'Run a command' }],
  write: (path, file_text) => ['create', { path, file_text }],
}
