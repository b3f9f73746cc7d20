import { join } from 'node:path'
import type { Call } from '../../client/mock-api.ts'
import { type Driver, writeSettings } from '../driver.ts'

/** Current models have one tool, which runs a script that calls the others. */
const script = (tool: string, input: unknown): Call => [
  'exec',
  { freeform: `text(await tools.${tool}(${JSON.stringify(input)}))` },
]

export const codex: Driver = {
  agent: 'codex',
  setUp: ({ home, project }) =>
    writeSettings(
      join(home, '.codex/config.toml'),
      `model = "gpt-6.2-sol"
model_provider = "mock"
approval_policy = "never"
sandbox_mode = "danger-full-access"
check_for_update_on_startup = false

[model_providers.mock]
name = "Mock"
wire_api = "responses"

[analytics]
enabled = false

[features]
apps = false
plugins = false
daemon_auto_start = false

[projects.${JSON.stringify(project)}]
trust_level = "trusted"
`,
    ),
  launch: (_place, apiUrl) => ({
    args: ['--no-daemon', '--config', `model_providers.mock.base_url="${apiUrl}/v1"`],
    variables: {},
  }),
  resumeArgs: ['resume', '--last'],
  screens: { ready: /^› Ask Codex[^]* · ~/m, busy: /esc to interrupt|^loading$/m },
  hookReview: { screen: /Hooks need review/, trust: '2\r', decline: '3\r' },
  commands: { compact: '/compact', newSession: '/clear', quit: '/quit' },
  fullContextTokens: 460_000,
  unrecorded: ['side'],
  purposeOf({ body, messages }) {
    if (/CONTEXT CHECKPOINT COMPACTION|compaction_trigger/.test(messages.at(-1).text)) return 'summary'
    return body.text?.format ? 'side' : 'turn'
  },
  shell: (cmd) => script('exec_command', { cmd }),
  write: (path, content) =>
    script(
      'apply_patch',
      `*** Begin Patch\n*** Add File: ${path}\n${content.trimEnd().replace(/^/gm, '+')}\n*** End Patch`,
    ),
}
