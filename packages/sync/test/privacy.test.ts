import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { simulateHome } from '@tidemark/simulator'
import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { openDatabase } from '@tidemark/simulator/agents/opencode'
import { copyOfStory } from '@tidemark/simulator/agents/story'
import { toLines } from '@tidemark/simulator/files'
import { BranchWork } from '@tidemark/simulator/scenarios/branch-work'
import { planted } from '@tidemark/simulator/scenarios/planted'
import { writeCodexSession } from '@tidemark/simulator/scenarios/small-sessions'
import { READERS } from '@tidemark/transcripts'
import { expect, test } from 'vitest'
import { filesUnder } from '../../../e2e/support/files-under.ts'
import { type Machine, machineOf, NOTHING_NEW, settle, sumViews } from './support/machine.ts'
import { describeWithPostgres } from './support/postgres.ts'
import { sessionOn, truthOf } from './support/sessions.ts'

const SECRET = 'Zanzibar'
/** The names that may leave. */
const NAMES = /model|branch/i
/** Without these, a record is not read at all. */
const STRUCTURE =
  /^(?:type|subtype|role|timestamp|startTime|lastUpdated|finish|status|stop_?reason|arguments)$/i

const plant = (json: string, isPlanted: (field: string) => boolean) =>
  JSON.stringify(JSON.parse(json), (field, value) =>
    typeof value === 'string' && isPlanted(field) && !NAMES.test(field) ? `${value} ${SECRET}` : value,
  )
const plantLines = (text: string, isPlanted: (field: string) => boolean) =>
  `${text
    .trimEnd()
    .split('\n')
    .map((line) => plant(line, isPlanted))
    .join('\n')}\n`

/** All fields at once, in every file of a home. */
function plantEverywhere({ home, write }: Machine) {
  const isPlanted = (field: string) => !STRUCTURE.test(field)
  for (const path of filesUnder(home).filter((each) => /\.jsonl?$/.test(each))) {
    const planting = path.endsWith('l') ? plantLines : plant
    write(path.slice(home.length), planting(readFileSync(path, 'utf8'), isPlanted))
  }
  const database = openDatabase(home)
  database.function('plant', (json: string) => plant(json, isPlanted))
  const add = (...columns: string[]) => columns.map((name) => `${name} = ${name} || '${SECRET}'`).join()
  database.exec(`update session set ${add('id', 'directory', 'title', 'version')};
    update message set data = plant(data), ${add('id', 'session_id')};
    update part set data = plant(data), ${add('id', 'message_id', 'session_id')}`)
  database.close()
}

/** A session for each field, so that a record that is refused for one field still shows the others. */
function plantOneByOne({ write }: Machine) {
  let serial = 0
  for (const writer of WRITERS.filter((each) => 'records' in each)) {
    const textOf = (sessionId: string) =>
      toLines(writer.records(copyOfStory(sessionId, ++serial * 3_600_000)))
    for (const field of new Set(textOf('').match(/\w+(?=":")/g))) {
      const sessionId = `01a00000-0000-7000-8000-${String(serial).padStart(12, '0')}`
      write(
        writer.path(sessionId),
        plantLines(textOf(sessionId), (each) => each === field),
      )
    }
  }
}

describeWithPostgres('what leaves a machine', (server) => {
  async function setUp(...transcripts) {
    const database = await server.createDatabase()
    return { database, laptop: machineOf('laptop', await database.addPerson('ada'), ...transcripts) }
  }

  test('text in any field of any agent is in neither the dry run nor a dump', async () => {
    const { database, laptop } = await setUp(planted({ cwd: `/work/${SECRET}` }))
    for (const [index, writer] of WRITERS.entries())
      writeSession(
        writer,
        laptop.home,
        copyOfStory(`${SECRET}-0000-7000-8000-${SECRET}${1000 + index}`, -index * 3_600_000),
      )
    for (const { path, text } of simulateHome({ seed: 3, sessionCount: 12 }).files)
      laptop.write(path.replace(/\.jsonl$/, `${SECRET}.jsonl`), text)
    plantEverywhere(laptop)
    plantOneByOne(laptop)
    const shop = laptop.checkOut(`${SECRET}/shop`, `https://${SECRET}:${SECRET}@example.com/acme/shop.git`)
    new BranchWork(SECRET, Date.UTC(2026, 3, 1), shop)
      .on('tax', 1)
      .link(`https://example.com/acme/shop/pull/1/${SECRET}?${SECRET}`)
      .open(`https://${SECRET}.example.com/acme/shop/pull/2`)
      .open(`https://example.com/acme/shop/${SECRET}/pull/3`)
      .link(`https://example.com/${SECRET}/shop/pull/4`)
      .move({ model: `/home/${SECRET}/models/qwen3.gguf`, cwd: `${shop}/${SECRET}`, agentId: SECRET })
      .on('tax', 1)
      .write(laptop.home)

    const printed = (await laptop.dryRun()).join('\n')
    expect(await laptop.sync()).toMatchObject({ problem: null })
    for (const text of [printed, database.dump()]) {
      expect(text.match(/(?:zanzibar|quince|medlar|orchard|\/home|webhook).{0,200}/i)?.[0]).toBeUndefined()
      for (const name of ['https://example.com/acme/shop/pull/1"', '"tax"', 'qwen3.gguf'])
        expect(text.includes(name), name).toBe(true)
    }
    // The planted records were read, and their figures went.
    const sessions = await laptop.list('sessions')
    const withSecret = sessions.filter(
      (each) => JSON.stringify(each).includes(SECRET) && each.requestCount > 0,
    )
    expect(new Set(withSecret.map(({ agent }) => agent)).size).toBe(READERS.length)
    expect((await sumViews(database)).sessionCount).toBe(sessions.length)
  })

  test('the dry run prints what the push sends: at first, after a change, and to another database', async () => {
    const growing = sessionOn(1)
    const { laptop } = await setUp(growing, sessionOn(2))
    async function expectSame(count: number) {
      const [printed, sent] = [await laptop.dryRun(), []]
      await laptop.sync((team) => ({
        push(id, tokens, copies, withdrawn) {
          sent.push(...copies.map((copy) => JSON.stringify({ ...copy, body: JSON.parse(copy.body) })))
          return team.push(id, tokens, copies, withdrawn)
        },
      }))
      expect(new Set(sent)).toEqual(new Set(printed))
      expect(sent).toHaveLength(count)
    }
    await expectSame(2)
    await expectSame(0)
    growing.prompt('More').reply().write(laptop.home)
    await expectSame(1)
    laptop.settings.url = await (await server.createDatabase()).addPerson('ada')
    await expectSame(2)
  })

  /** Work in a repository, in a worktree of it, and in a session that only passes through it. */
  async function withPrivateWork() {
    const open = sessionOn(1)
    const { database, laptop } = await setUp(open)
    const main = laptop.checkOut('work/ledger', 'git@example.com:acme/payroll.git')
    laptop.write('work/ledger/.git/worktrees/fix/commondir', '../..\n')
    laptop.write('trees/fix/.git', `gitdir: ${main}/.git/worktrees/fix\n`)
    symlinkSync(main, join(laptop.home, 'shortcut'))
    const hidden = [main, join(main, 'src'), join(laptop.home, 'trees/fix')].map((cwd, index) =>
      sessionOn(2 + index, { cwd, gitBranch: 'layoffs' }).write(laptop.home),
    )
    new BranchWork('visitor', Date.UTC(2026, 3, 1))
      .on('main', 1)
      .move({ cwd: main })
      .on('layoffs', 1)
      .write(laptop.home)
    return { database, laptop, open, hidden }
  }

  test('a project is left out whole by any of its names', async () => {
    const { database, laptop, open, hidden } = await withPrivateWork()
    laptop.settings.projectNames = { wages: ['example.com/acme/payroll'] }
    expect(await laptop.dryRun()).toHaveLength(5)
    const remotes = [
      'Acme/Payroll',
      'example.com/acme/payroll.git',
      'https://example.com/acme/payroll',
      'git@example.com:acme/payroll.git',
    ]
    for (const entry of [
      'payroll',
      'LEDGER',
      'Wages',
      '~/work/ledger/',
      '~/WORK',
      '~/shortcut',
      ...remotes,
    ]) {
      laptop.settings.exclude = [entry.replace('~', laptop.home)]
      expect(
        (await laptop.dryRun()).map((line) => JSON.parse(line).sessionId),
        entry,
      ).toEqual([open.sessionId])
    }
    await laptop.sync()
    expect(await sumViews(database)).toEqual(truthOf(open))
    expect(database.dump()).not.toMatch(
      new RegExp(['payroll|layoffs', ...hidden.map(({ sessionId }) => sessionId)].join('|')),
    )
  })

  test('a project that is excluded after a push goes from the database and the others, and can come back', async () => {
    const { database, laptop, open } = await withPrivateWork()
    const box = machineOf('box', await database.addPerson('ben'))
    await settle(laptop, box)
    const all = await box.totals()
    laptop.settings.exclude = ['payroll']
    expect(await laptop.sync()).toEqual({ ...NOTHING_NEW, erased: 4 })
    expect(await laptop.sync()).toEqual(NOTHING_NEW)
    expect(await box.sync()).toEqual({ ...NOTHING_NEW, removed: 4 })
    expect(database.dump()).not.toMatch(/payroll|layoffs/)
    expect(await box.totals()).toMatchObject(truthOf(open))
    laptop.settings.exclude = []
    await settle(laptop, box)
    expect(await box.totals()).toEqual(all)
  })

  test('it also goes from under the machine that this one was before it joined anew', async () => {
    const { database, laptop } = await withPrivateWork()
    await laptop.sync()
    await database.query("update tidemark.machines set token = 'as a copy left it'")
    laptop.settings.exclude = ['payroll']
    await settle(laptop)
    expect(database.dump()).not.toMatch(/payroll|layoffs/)
  })

  test("a session that was sent before its folder's remote was known is taken back", async () => {
    const { database, laptop } = await setUp(sessionOn(1, { cwd: '/gone/ledger', gitBranch: 'layoffs' }))
    laptop.settings.exclude = ['payroll']
    expect(await laptop.sync()).toMatchObject({ sent: 1 })
    const git = { repository_url: 'https://example.com/acme/payroll' }
    writeCodexSession(laptop.home, '01a00000-0000-7000-8000-000000000001', { cwd: '/gone/ledger', git })
    expect(await laptop.sync()).toEqual({ ...NOTHING_NEW, erased: 1 })
    expect(database.dump()).not.toMatch(/payroll|layoffs/)
  })
})
