import { cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runTidemark } from '../support/tidemark.ts'
import { runClient, takeTurn } from './client.ts'
import { bash, installedProject, newProject } from './project.ts'

const ROOT = join(import.meta.dirname, '../..')
const versionIn = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8')).version

test('the client validates the plugin, installs it, and runs it', async () => {
  const place = newProject()
  const plugin = join(place.home, 'plugin')
  cpSync(join(ROOT, 'plugin'), plugin, { recursive: true })
  await runClient(place, ['plugin', 'validate', '--strict', plugin])
  await runClient(place, ['plugin', 'validate', '--strict', join(plugin, '.claude-plugin/plugin.json')])
  await runClient(place, ['plugin', 'marketplace', 'add', plugin])
  await runClient(place, ['plugin', 'install', 'tidemark@tidemark'])

  await takeTurn(place, 'Look around.', [{ calls: [bash('ls')], contextTokens: 20_000 }])
  const { shown, requests } = await takeTurn(place, '/tidemark:strategic-compact now', [], {
    continues: true,
  })
  expect(shown).toContain('.claude/contexts/tidemark-handoff-')
  expect(shown).toContain('Run /compact')
  expect(requests).toEqual([])
  const doctor = await runTidemark(place.home, ['doctor'], { PATH: process.env.PATH })
  expect(doctor.stdout).toMatch(/ok +The hook in the plugin at .* runs/)
  expect(versionIn('plugin/.claude-plugin/plugin.json')).toBe(versionIn('package.json'))
})

test('the plugin has the transcripts indexed, though Tidemark itself has never been run', async () => {
  const place = newProject()
  const dataDir = join(place.home, 'unused-data')
  await runClient(place, ['plugin', 'marketplace', 'add', join(ROOT, 'plugin')])
  await runClient(place, ['plugin', 'install', 'tidemark@tidemark'])
  await takeTurn({ ...place, variables: { TIDEMARK_DATA_DIR: dataDir } }, 'Look around.', [])
  // The figures are the last thing that an index writes.
  await expect
    .poll(() => existsSync(join(dataDir, 'advisor/figures/claude-code.json')), { timeout: 60_000 })
    .toBe(true)
})

test("--mcp gives the model the tools, which answer about the caller's session", async () => {
  const place = await installedProject('--mcp')
  const { sessionId } = await takeTurn(place, 'Feed the walrus.', [])
  // A later session of the same folder, begun with /clear, so that only the call itself tells them apart.
  await takeTurn(place, '/clear', [], { continues: true })
  await takeTurn(place, 'Feed the narwhal.', [], { continues: true })
  const calls = [['mcp__tidemark__get_handoff', {}]]
  const { requests } = await takeTurn(place, 'What did I ask?', [{ calls, contextTokens: 20_000 }], {
    resumes: sessionId,
  })
  expect(requests[1].text).toContain(`A record of session \`${sessionId}\``)
  expect(requests[1].text).not.toContain('narwhal')
})
