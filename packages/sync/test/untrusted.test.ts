import { randomUUID } from 'node:crypto'
import { simulateHome } from '@tidemark/simulator'
import { BranchWork } from '@tidemark/simulator/scenarios/branch-work'
import { range } from '@tidemark/simulator/scenarios/calls'
import { planted } from '@tidemark/simulator/scenarios/planted'
import { NotFound } from '@tidemark/reports/errors'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import { expect, test } from 'vitest'
import { ROUTES } from '../../../apps/server/src/routes/all.ts'
import { Random } from '../../simulator/src/random.ts'
import { type Machine, machineOf, NOTHING_NEW } from './support/machine.ts'
import { describeWithPostgres, runSql } from './support/postgres.ts'
import { sessionOn, truthOf } from './support/sessions.ts'

const ODD_NUMBERS = [0, 1, 2, -1, 0.5, 255, 999_999, 2 ** 26, 2 ** 32 - 1, 1e10, -1e10, 2e14, 1e308]
const ODD_TEXTS = ['', 'main', '__proto__', '/etc', '../..', 'C:\\', '\u001b[2J', '<b>', '\ud83d', 'a\0b']
const QUERY = { q: 'tax', cohort: 'agent:codex', requestIndex: '0', lane: 'main', roundNumber: '1' }

/** Mostly with values that the shape allows, so that the damage gets past it. */
function spoil(random: Random, body: object): string {
  const seen = new Map<string, unknown[]>()
  JSON.stringify(body, (field, value) => (seen.set(field, [...(seen.get(field) ?? []), value]), value))
  const fields = [...seen.keys()].filter(Boolean)
  const [spoiled, share] = [range(0, 3).map(() => random.pick(fields)), random.pick([0.3, 1])]
  return JSON.stringify(body, (field, value) => {
    if (!spoiled.includes(field) || !random.chance(share)) return value
    if (Array.isArray(value))
      return random.pick([[], value.toReversed(), [...value, ...value], value.slice(1)])
    if (typeof value === 'number') return random.pick(ODD_NUMBERS)
    if (typeof value === 'string') return random.pick(random.chance(0.7) ? seen.get(field) : ODD_TEXTS)
    return random.chance(0.5) ? value : undefined
  })
}

const renameKeys = (json: string, serial: number) =>
  json.replace(/"(x[0-9a-f]{19}|[0-9a-f-]{36})"/g, (key) => `"${toOpaqueKey(`${serial} ${key}`)}"`)

/** The routes that fail, other than by saying that a session has no such part. */
async function findFailures(machine: Machine) {
  const failures: string[] = []
  const [sessions, rounds] = [await machine.list('sessions'), await machine.list('rounds')]
  for (const { path, params } of ROUTES)
    for (const { agent, sessionId } of params ? sessions : [{}]) {
      const { recordId = 'none' } = rounds.find((round) => round.sessionId === sessionId) ?? {}
      await machine
        .ask(path.slice('/api/'.length), { ...QUERY, recordId }, params && { agent, sessionId })
        .catch((error) => {
          if (!(error instanceof NotFound && path.includes(':sessionId/')))
            failures.push(`${path} ${sessionId}: ${error.stack.slice(0, 600)}`)
        })
    }
  return failures
}

describeWithPostgres("a teammate's rows", (server) => {
  async function setUp() {
    const database = await server.createDatabase()
    const own = sessionOn(1)
    const laptop = machineOf('laptop', await database.addPerson('ada'), own)
    await laptop.sync()
    const url = await database.addPerson('ben')
    await runSql(url, 'insert into tidemark.people default values')
    const [{ position }] = await runSql(
      url,
      "insert into tidemark.machines (id, name, token) values ($1, '../box', '') returning position",
      [randomUUID()],
    )
    let revision = 0
    /** Replaces all that the teammate has. */
    async function publish(copies: { agent?: string; sessionId?: string; body: string | null }[]) {
      await runSql(url, 'delete from tidemark.copies')
      const columns = [
        copies.map(() => ++revision),
        copies.map(({ agent = 'claude-code' }) => agent),
        copies.map(({ sessionId = randomUUID() }) => sessionId),
        copies.map(({ body }) => body),
      ]
      await runSql(
        url,
        'insert into tidemark.copies select $1, * from unnest($2::int[], $3::text[], $4::text[], $5::text[])',
        [position, ...columns],
      )
      await runSql(url, 'update tidemark.machines set revision = $1', [revision])
    }
    return { own, laptop, publish }
  }

  async function listSoundCopies() {
    const work = new BranchWork('tax', Date.UTC(2026, 3, 1))
    const source = machineOf('source', server.urlOf('ada', 'unused'), planted())
    work
      .move({ cwd: source.checkOut('shop', 'https://example.com/acme/shop') })
      .on('tax', 2)
      .open('https://example.com/acme/shop/pull/1')
      .compact()
      .on('main', 2)
      .write(source.home)
    for (const { path, text } of simulateHome({ seed: 5, sessionCount: 4, size: 8 }).files)
      source.write(path, text)
    return (await source.dryRun())
      .map((line) => JSON.parse(line))
      .sort((a, b) => a.sessionId.localeCompare(b.sessionId))
  }

  test('what is malformed or too large is left out, and named at every sync until it is mended', async () => {
    const { own, laptop, publish } = await setUp()
    const [{ body }] = await listSoundCopies()
    const sound = JSON.stringify(body)
    const [transcript] = body.transcripts
    const withRequests = (requests: unknown[]) =>
      JSON.stringify({ ...body, transcripts: [{ ...transcript, requests }] })
    const usage = { ...transcript.requests[0].usage, outputTokens: 1e10 }
    const bad = [
      ...['', '{', 'null', '[]', '{"folders":[],"transcripts":[]}', sound.slice(0, -1), '['.repeat(1e6)].map(
        (text) => ({ body: text }),
      ),
      { body: withRequests(Array(900_000).fill({})) },
      { body: withRequests(Array(4_000_000).fill(0)) },
      {
        body: withRequests(
          range(0, 2000).map((seq) => ({ ...transcript.requests[0], seq, requestKey: `${seq}`, usage })),
        ),
      },
      { body: sound, agent: 'hologram' },
      { body: sound, sessionId: '../../etc' },
    ].map((copy) => ({ sessionId: randomUUID(), ...copy }))
    await publish(bad)
    for (const _time of [1, 2])
      expect(await laptop.sync()).toEqual({
        ...NOTHING_NEW,
        problem: expect.stringMatching(/^Left out 12 sessions from \.\.\/box /),
      })
    expect(await laptop.totals()).toMatchObject(truthOf(own))
    await publish(bad.map((copy, index) => ({ ...copy, body: index === 0 ? sound : null })))
    expect(await laptop.sync()).toEqual({ ...NOTHING_NEW, received: 1 })
  })

  test.each([1, 2])(
    "inconsistent ones break no page and change no row of this machine's (seed %i)",
    async (seed) => {
      const random = new Random(seed)
      const { own, laptop, publish } = await setUp()
      const [sound, before] = [await listSoundCopies(), await laptop.list('sessions')]
      const [ownBody] = (await machineOf('twin', server.urlOf('ada', 'unused'), own).dryRun()).map(
        (line) => JSON.parse(line).body,
      )
      const strangers = range(0, 60).map((serial) => ({
        sessionId: toOpaqueKey(`stranger ${serial}`),
        // Neighbours share their keys, as forks do.
        body: renameKeys(spoil(random, sound[(serial >> 1) % sound.length].body), serial >> 1),
      }))
      await publish(strangers)
      expect((await laptop.sync()).received).toBeGreaterThan(20)
      expect(await laptop.list('sessions', { project: '/home/demo/app' })).toMatchObject(
        before.map(({ machine: _machine, ...row }) => row),
      )

      // These claim to be this machine's session, or forks of it.
      const claims = range(0, 5).map((serial) => ({
        sessionId: serial ? toOpaqueKey(`fork ${serial}`) : own.sessionId,
        body: spoil(random, ownBody),
      }))
      await publish(claims)
      await laptop.sync()
      expect(await findFailures(laptop)).toEqual([])
      expect(laptop.findCorruption()).toBeNull()

      await publish([...strangers, ...claims].map((copy) => ({ ...copy, body: null })))
      await laptop.sync()
      expect(await laptop.list('sessions')).toEqual(before)
      expect(await laptop.totals()).toMatchObject(truthOf(own))
    },
  )
})
