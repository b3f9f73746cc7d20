import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { type Driver, writeSettings } from '../driver.ts'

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
  setUp({ home }) {
    // It installs this package unless it seems to be there, and loads no plugin until that is over.
    const folder = join(home, '.config/opencode')
    const dependencies = { '@opencode-ai/plugin': '*' }
    writeSettings(join(folder, 'package-lock.json'), { packages: { '': { dependencies } } })
    mkdirSync(join(folder, 'node_modules'))
  },
  launch: (_place, apiUrl) => ({
    args: [],
    variables: {
      OPENCODE_CONFIG_CONTENT: JSON.stringify(settings(apiUrl)),
      OPENCODE_DISABLE_MODELS_FETCH: 'true',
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
