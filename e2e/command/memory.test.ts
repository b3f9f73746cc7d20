import { appendFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { ClaudeTranscript } from '@tidemark/simulator'
import { planted, SAID } from '@tidemark/simulator/scenarios/planted'
import { expect, onTestFinished, test } from 'vitest'
import { homeWith } from '../support/home.ts'
import { runTidemark } from '../support/tidemark.ts'

/** The planted session, run in the folder that the command starts in, and a later one elsewhere. */
function plantedHome() {
  const home = homeWith(planted({ sessionId: 'aaaa2222', startAtMs: Date.UTC(2026, 3, 1) }))
  const transcript = planted({ cwd: home })
  transcript.write(home)
  return { home, transcript }
}

test("losses prints the rounds of this folder's latest session, and the export agrees", async () => {
  const { home } = plantedHome()
  const { stdout } = await runTidemark(home, ['losses'])
  expect(stdout).toContain('No longer in the context of session aaaa1111')
  expect(stdout.split(/^Round /m).map((round) => round.includes(SAID.veto))).toEqual([
    false,
    true,
    false,
    false,
  ])

  const { rounds } = JSON.parse((await runTidemark(home, ['losses', 'AAAA1', '--json'])).stdout)
  const facts = JSON.parse((await runTidemark(home, ['export', 'facts', '--until', '2026-03-10'])).stdout)
  const lostIn = (round) => facts.filter(({ roundNumber, fate }) => roundNumber === round && fate === 'lost')
  expect(rounds.map(({ lostCount }) => lostCount)).toEqual([1, 2, 3].map((round) => lostIn(round).length))
  expect(lostIn(3).map(({ text }) => text)).toContain(SAID.veto)
})

test('an ambiguous or unknown session is named as the cause', async () => {
  const { home } = plantedHome()
  const [ambiguous, unknown] = [
    await runTidemark(home, ['losses', 'aaaa']),
    await runTidemark(home, ['handoff', 'ffff']),
  ]
  expect(ambiguous.stderr).toMatch(/aaaa1111.*aaaa2222|aaaa2222.*aaaa1111/s)
  expect(unknown.stderr).toContain('ffff')
  expect([ambiguous.stdout, unknown.stdout, ambiguous.code === 0, unknown.code === 0]).toEqual([
    '',
    '',
    false,
    false,
  ])
})

test('handoff writes a file within its budget, or a /compact line', async () => {
  const { home } = plantedHome()
  await runTidemark(home, ['handoff', '--out', 'new folder/brief.md', '--budget', '0.3K'])
  const brief = readFileSync(join(home, 'new folder/brief.md'), 'utf8')
  expect(brief).toContain(SAID.preference)
  expect(brief.length).toBeLessThanOrEqual(900)
  const focus = async () => (await runTidemark(home, ['handoff', '--focus'])).stdout
  await runTidemark(home, ['pin', 'Ask first.\nAlways.'])
  expect(await focus()).toMatch(/^\/compact .*Ask first\. Always\..*\n$/)
  await runTidemark(home, ['pin', 'Be brief. '.repeat(80)])
  expect(await focus()).toMatch(/^\/compact .{100,700}\n$/)
  expect((await runTidemark(home, ['handoff', '--budget', '5'])).code).toBe(2)
})

test('handoff writes over its own file, but not over an edited one', async () => {
  const { home } = plantedHome()
  const write = async (...flags) => (await runTidemark(home, ['handoff', '--out', 'brief.md', ...flags])).code
  const isEdited = () => readFileSync(join(home, 'brief.md'), 'utf8').includes('My own line')
  expect([await write('--budget', '300'), await write()]).toEqual([0, 0])
  appendFileSync(join(home, 'brief.md'), 'My own line')
  expect([await write(), isEdited()]).toEqual([2, true])
  expect([await write('--yes'), isEdited()]).toEqual([0, false])
})

async function connect(home, env = {}) {
  const client = new Client({ name: 'test', version: '1' })
  const args = [join(import.meta.dirname, '../../bin/tidemark.js'), 'mcp']
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd: home, env: { HOME: home, ...env } }),
  )
  onTestFinished(() => client.close())
  const call = async (name, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input })
    return `${isError ? 'Error: ' : ''}${content[0].text}`
  }
  return { client, call }
}

test("with two sessions in a folder, MCP answers about the caller's or says that it cannot tell", async () => {
  const { home, transcript } = plantedHome()
  const later = (day) =>
    new ClaudeTranscript({ cwd: home, sessionId: `bbbb${day}`, startAtMs: Date.UTC(2026, 4, day) })
  later(1).prompt('Feed the walrus.').reply().write(home)
  const unnamed = await connect(home)
  expect(await unnamed.call('get_handoff')).toMatch(/^Error: Tidemark cannot tell[^]*bbbb1[^]*aaaa1111/)
  expect(await unnamed.call('get_handoff', { session: 'bbbb1' })).toContain('walrus')

  const named = await connect(home, { CLAUDE_CODE_SESSION_ID: transcript.sessionId })
  expect(await named.call('get_handoff')).toContain(SAID.goal)
  later(2).prompt('<command-name>/clear</command-name>').prompt('Feed the narwhal.').reply().write(home)
  expect(await named.call('get_handoff')).toMatch(/^Error: Tidemark cannot tell/)
})

test('an agent asks what it forgot over MCP, and sees what was appended since', async () => {
  const { home, transcript } = plantedHome()
  const { client, call } = await connect(home)
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
    'list_losses',
    'search_history',
    'get_handoff',
  ])
  expect(await call('list_losses')).toContain(SAID.veto)
  expect(await call('list_losses', { round: 1 })).toContain(SAID.preference)
  expect(await call('list_losses', { round: 9 })).toBe("Error: The session's last round is 3.")
  expect(await call('search_history', { query: 'redis' })).toContain(
    `not found in the summary of round 1): ${SAID.rejected}`,
  )
  expect(await call('get_handoff', { budgetTokens: 500 })).toContain(SAID.preference)

  for (let index = 0; index < 40; index++) transcript.prompt(`Walrus ${index} ${'tusk '.repeat(900)}`).reply()
  transcript.write(home)
  const hits = await call('search_history', { query: 'walrus' })
  expect(hits).toMatch(/^15 of 40 matches/)
  expect(hits.length).toBeLessThan(12_200)

  // Colour codes grow when they are spelled out.
  for (let index = 0; index < 20; index++) transcript.prompt('\u001b[0m'.repeat(90)).reply()
  transcript.prompt('Hold off on pushing.').reply().write(home)
  expect(await call('get_handoff')).toContain('Hold off on pushing.')
})
