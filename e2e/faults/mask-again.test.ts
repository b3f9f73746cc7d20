import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { homeWith, serveUntilEnd } from '../support/home.ts'
import {
  answer,
  backupsOf,
  dataOf,
  deleteSources,
  exported,
  flagsOf,
  holding,
  indexOf,
  runWithRoom,
  SOON,
} from './support.ts'

/** The search stores a word without the start that it shares with its neighbour, so the tests look for its end. */
const [VALUE, TAIL] = ['Zq91xwombatquilt', 'wombatquilt']
const SECRET = `DB_PASSWORD=${VALUE}`

/** Leaves the file as rules that missed the secret would have, also with a copy of it in a free page. */
function plantSecret(path, inPlaceOf) {
  const swap = (column) => `${column} = replace(${column}, '${inPlaceOf}', '${SECRET}')`
  new Database(path)
    .exec(`
      update batches set ${swap('items')};
      update transcripts set ${swap('metadata')};
      update round_sightings set ${swap('summary')}, ${swap('focus')};
      update title_hints set ${swap('title')};
      create table deleted as select items from batches;
      drop table deleted;
      pragma application_id = 0`)
    .close()
}

test('every kind of stored text is masked again, with all that was derived from it', async () => {
  // It is no secret, so it reaches the facts, titles and search.
  const words = `shelf ${VALUE}`
  const told = new ClaudeTranscript({ seed: 1 })
    .prompt(`Never print ${words} in a log.`)
    .title(`About ${words}`)
    .shell(`env ${words} npm test`, { exitCode: 1, output: `Error: ${words} is refused` })
    .subagent((lane) => lane.reply(`Found ${words} there.`))
    .compact({ summary: `1. Primary Request and Intent:\n   Hide ${words} well.`, focus: `keep ${words}` })
    .reply(`I chose ${words} because it is short.`)
  const titling = new ClaudeTranscript({ seed: 2 }).prompt('Go').reply().titleOf(told, `All of ${words}`)
  const home = homeWith(told, titling)
  await answer(home, 'index')
  deleteSources(home)
  expect(await answer(home, 'export', 'facts')).toContain(VALUE)
  for (const path of [indexOf(home), ...backupsOf(home)]) plantSecret(path, words)

  const server = await serveUntilEnd(home, flagsOf(home))
  await server.indexed()
  expect(holding(home, TAIL)).toEqual([])
  expect((await server.get(`/api/internal/search?q=${VALUE}`)).total).toBe(0)
  expect((await server.get('/api/internal/search?q=print')).total).toBeGreaterThan(0)
  expect(await server.get('/api/v1/totals')).toMatchObject(ClaudeTranscript.truthOf([told, titling]).totals)
})

test.skipIf(process.platform === 'win32')(
  'a masking that runs out of room is finished by the next command',
  async () => {
    const told = new ClaudeTranscript({ seed: 1 }).prompt('Never print the medlar.').reply()
    const home = homeWith(told)
    await answer(home, 'index')
    deleteSources(home)
    for (const path of [indexOf(home), ...backupsOf(home)]) plantSecret(path, 'medlar')
    expect(await runWithRoom(home, 60_000, 'export', 'sessions')).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('disk is full'),
    })
    expect(await exported(home, 'totals')).toMatchObject(told.truth().totals)
    expect(holding(home, TAIL)).toEqual([])
  },
)

test.each(['index', 'serve'])("%s leaves no secret in the hook's older files or in pins", async (command) => {
  const project = homeWith()
  const told = new ClaudeTranscript({ seed: 1, cwd: project }).prompt('Count the shelves.').reply()
  const home = homeWith(told)
  const handoff = join(project, `.claude/contexts/tidemark-handoff-${told.sessionId}.md`)
  const inData = (name) => join(dataOf(home), name)
  const files = {
    [handoff]: `Use ${SECRET}\n`,
    [inData('advisor/settings-before-install.json')]: SECRET,
    [inData('advisor/sessions/a/restoration.txt')]: SECRET,
    [inData('advisor/sessions/a/state.json')]: JSON.stringify({ version: '1.1', work: { topics: [VALUE] } }),
    [inData('advisor/sessions/b/state.json')]: JSON.stringify({ version: '2.3' }),
    [inData('advisor/sessions/b/agent-part.json')]: JSON.stringify({ text: SECRET, atMs: 1 }),
    [inData('advisor/sessions/b/pins.json')]: JSON.stringify([SECRET]),
    [inData('pins/3fa2.json')]: JSON.stringify({
      id: '3fa2',
      text: SECRET,
      project: null,
      createdAt: '2026-01-01',
    }),
  }
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text)
  }
  if (command === 'index') await answer(home, 'index')
  else await serveUntilEnd(home, flagsOf(home))

  await expect.poll(() => holding(home, TAIL), SOON).toEqual([])
  expect(readFileSync(handoff, 'utf8')).toBe('Use DB_PASSWORD=[masked]\n')
  expect(JSON.parse(await answer(home, 'pins', '--json'))).toMatchObject([{ text: 'DB_PASSWORD=[masked]' }])
  expect(holding(home, '"2.3"')).toEqual([join('advisor/sessions/b/state.json')])
})
