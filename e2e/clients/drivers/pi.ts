import { join } from 'node:path'
import { type Driver, writeSettings } from '../driver.ts'

export const pi: Driver = {
  agent: 'pi',
  setUp: ({ home }) =>
    writeSettings(join(home, '.pi/agent/settings.json'), {
      enableInstallTelemetry: false,
      // By default it keeps more than a test's whole session, and finds nothing to summarise.
      compaction: { keepRecentTokens: 1 },
    }),
  launch({ home }, apiUrl) {
    const models = [{ id: 'coder', contextWindow: 200_000 }]
    writeSettings(join(home, '.pi/agent/models.json'), {
      providers: { mock: { baseUrl: `${apiUrl}/v1`, api: 'openai-completions', apiKey: 'dummy', models } },
    })
    return { args: ['--model', 'mock/coder'], variables: { PI_OFFLINE: '1' } }
  },
  resumeArgs: ['--continue'],
  screens: { ready: /\/200k/, busy: /Working|Compacting context|Auto-compacting/ },
  commands: { compact: '/compact', newSession: '/new', quit: '/quit' },
  fullContextTokens: 190_000,
  unrecorded: [],
  purposeOf: ({ body }) => (body.tools?.length ? 'turn' : 'summary'),
  shell: (command) => ['bash', { command }],
  write: (path, content) => ['write', { path, content }],
}
