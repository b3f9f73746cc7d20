import { appendFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { describe, expect, test } from 'vitest'
import { homeWith } from '../support/home.ts'
import { runTidemark } from '../support/tidemark.ts'

const session = (options = {}) =>
  new ClaudeTranscript(options)
    .prompt('Mend it')
    .reply({ contextTokens: 160_000 })
    .compact()
    .reply({ contextTokens: 40_000 })

async function totals(home, args = [], env = {}) {
  const { code, stdout, stderr } = await runTidemark(home, ['export', 'totals', ...args], env)
  expect(code, stderr).toBe(0)
  return { ...JSON.parse(stdout), stderr }
}

describe('sources', () => {
  test('with no transcripts, it answers and says where it looked', async () => {
    const home = homeWith()
    const { sessionCount, stderr } = await totals(home)
    expect(sessionCount).toBe(0)
    expect(stderr).toContain(join(home, '.claude/projects'))
    expect(stderr).toContain('--demo')
  })

  test('CLAUDE_CONFIG_DIR replaces the usual folder, and the config adds to it', async () => {
    const [home, account, copy] = [1, 2, 3].map((seed) => homeWith(session({ seed })))
    const env = { CLAUDE_CONFIG_DIR: join(account, '.claude'), TIDEMARK_DATA_DIR: join(home, 'data') }
    expect((await totals(home, [], env)).sessionCount).toBe(1)
    writeFileSync(join(home, 'data/config.json'), JSON.stringify({ sources: [copy] }))
    expect((await totals(home, [], env)).sessionCount).toBe(2)
  })

  test('--source reads only its paths, names a foreign file, and leaves no index behind', async () => {
    const [home, folder, other] = [1, 2, 3].map((seed) => homeWith(session({ seed })))
    writeFileSync(join(folder, 'shopping.jsonl'), '{"eggs":6}\n')
    mkdirSync(join(home, 'tmp'))
    const args = ['--source', folder, '--source', join(other, session({ seed: 3 }).path)]
    const { sessionCount, stderr } = await totals(home, args, { TMPDIR: join(home, 'tmp') })

    expect(sessionCount).toBe(2)
    expect(stderr).toContain('shopping.jsonl: Not a transcript')
    expect(readdirSync(join(home, 'tmp'))).toEqual([])
    expect(existsSync(join(home, '.local'))).toBe(false)
  })

  test('a bad line is named, and costs nothing else', async () => {
    const transcript = session()
    const home = homeWith(transcript)
    appendFileSync(join(home, transcript.path), 'not json\n')
    const line = transcript.recordCount + 1
    transcript.reply().write(home)

    expect(await totals(home)).toMatchObject({
      requestCount: 3,
      stderr: expect.stringContaining(`(line ${line}): not valid JSON`),
    })
    expect(await runTidemark(home, ['doctor'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`line ${line}`),
    })
  })
})

describe('output', () => {
  test('a title stays text in a spreadsheet and in a terminal', async () => {
    const title = '=SUM(1,2) "x" \u001b[31m\u009b2J'
    const home = homeWith(session().title(title))
    const csv = (await runTidemark(home, ['export', 'SESSIONS', '--format', 'CSV'])).stdout
    expect(csv).toMatch(/^sessionId,agent,project,title,/)
    expect(csv).toContain(String.raw`,"'=SUM(1,2) ""x"" \u001b[31m\u009b2J",`)

    const json = (await runTidemark(home, ['export', 'sessions'])).stdout
    expect(json).not.toContain('\u009b')
    expect(JSON.parse(json)[0].title).toBe(title)
  })

  test('an empty export is still a table', async () => {
    expect((await runTidemark(homeWith(), ['export', 'rounds', '--format', 'csv'])).stdout).toMatch(
      /^recordId,sessionId,[\w,]+\n$/,
    )
  })

  test('the report gives the findings in words', async () => {
    const home = homeWith(session().shell('cat log', { output: 'x'.repeat(60_000) }))
    const { code, stdout } = await runTidemark(home, ['report'])
    expect(code).toBe(0)
    expect(stdout).toMatch(/^1 of 1 session was compacted\. Compactions cost ~\$\d/)
    expect(stdout).toContain('API list prices')
    expect(JSON.parse((await runTidemark(home, ['report', '--json'])).stdout)).toMatchObject({
      sessionCount: 1,
      compactedSessionCount: 1,
      roundCount: 1,
      costUsd: (await totals(home)).costUsd,
      estimated: expect.arrayContaining(['billUsd', 'netSavingUsd']),
    })
  })
})

describe('failures', () => {
  test.each([
    [['exprot'], 2, "unknown command 'exprot'"],
    [['export', 'everything'], 2, 'Choose from: totals'],
    [['export', 'totals', '--since', '01/02/2026'], 2, 'could mean'],
    [['--port', '99999'], 2, '0 to 65535'],
    [['index', '--source', 'nowhere'], 1, 'nowhere does not exist'],
  ])('%j exits with %i and the cause', async (args, code, cause) => {
    expect(await runTidemark(homeWith(), args)).toEqual({
      code,
      stdout: '',
      stderr: expect.stringContaining(cause),
    })
  })

  test('a broken config is named, without a stack trace', async () => {
    const home = homeWith()
    writeFileSync(join(home, 'config.json'), '{ "sources": [ }')
    const { code, stderr } = await runTidemark(home, ['index', '--data-dir', home])
    expect(code).toBe(1)
    expect(stderr).toMatch(/^error: .*config\.json/)
    expect(stderr).not.toContain('    at ')
    expect(await runTidemark(home, ['doctor', '--data-dir', home])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/FAIL.*config\.json/),
    })
  })
})
