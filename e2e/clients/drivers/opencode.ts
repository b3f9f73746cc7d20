import type { Driver } from '../driver.ts'

const settings = (apiUrl: string) => ({
  model: 'mock/coder',
  autoupdate: false,
  share: 'disabled',
  permission: 'allow',
  enabled_providers: ['mock'],
  provider: {
    mock: {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: `${apiUrl}/v1`, apiKey: 'dummy' },
      models: { coder: { limit: { context: 200_000, output: 32_000 } } },
    },
  },
})

export const opencode: Driver = {
  agent: 'opencode',
  setUp() {},
  launch: (_place, apiUrl) => ({
    args: [],
    variables: {
      OPENCODE_CONFIG_CONTENT: JSON.stringify(settings(apiUrl)),
      OPENCODE_DISABLE_MODELS_FETCH: 'true',
      // It installs the types for plugins at every start, and with a plugin it waits for that.
      npm_config_offline: 'true',
      OPENCODE_DISABLE_LSP_DOWNLOAD: 'true',
    },
  }),
  resumeArgs: ['--continue'],
  screens: { ready: /ctrl\+p commands/, busy: /esc interrupt/ },
  commands: { compact: '/compact', newSession: '/new', quit: '/exit' },
  fullContextTokens: 180_000,
  unrecorded: ['side'],
  purposeOf({ body, messages }) {
    if (body.tools?.length) return 'turn'
    return messages[0].text.includes('title generator') ? 'side' : 'summary'
  },
  shell: (command) => ['bash', { command, description: 'Run a command' }],
  write: (filePath, content) => ['write', { filePath, content }],
}
