import { ClaudeTranscript, simulateHome } from '@tidemark/simulator'
import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { copyOfStory } from '@tidemark/simulator/agents/story'
import { range, worseAfterRounds } from '@tidemark/simulator/scenarios/calls'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import { expect, test } from 'vitest'
import { Random } from '../../simulator/src/random.ts'
import { type Machine, machineOf, settle, sumViews } from './support/machine.ts'
import { describeWithPostgres } from './support/postgres.ts'
import { sessionOn, truthOf } from './support/sessions.ts'

const DAY_MS = 86_400_000
const CLEAR = '<command-name>/clear</command-name>\n<command-message>clear</command-message>'

/** What is copied to a machine as one. A copy that `isShort` was taken before the session ended. */
type Part = (machine: Machine, isShort: boolean) => void

const partOf =
  (files: { path: string; text: string }[]): Part =>
  (machine, isShort) => {
    for (const { path, text } of files) {
      const lines = text.split(/(?<=\n)/)
      machine.write(path, isShort ? lines.slice(0, Math.ceil(lines.length / 2)).join('') : text)
    }
  }

/** Each agent's story and a fork of it. Every other writer's ids are text, which cannot leave a machine as it is. */
const otherAgents = (seed: number): Part[] =>
  WRITERS.flatMap((writer, index) => {
    const idOf = (serial: number) => {
      const ending = String(index * 10 + serial).padStart(4, '0')
      const start = (seed + index) % 2 ? `01a0${ending}-0000-7000-8000-` : `run${ending}-of-the-orchard-`
      return `${start}00000000${ending}`
    }
    const original = copyOfStory(idOf(1), index * DAY_MS)
    const steps = copyOfStory(idOf(2), index * DAY_MS + 3_600_000).steps.slice(-3)
    const fork = {
      sessionId: idOf(2),
      steps,
      fork: { parentId: original.sessionId, inherited: original.steps },
    }
    return (writer.lacks?.includes('forks') ? [original] : [original, fork]).map(
      (session): Part =>
        ({ home }, isShort) =>
          void writeSession(
            writer,
            home,
            isShort ? { ...session, steps: session.steps.slice(0, -2) } : session,
          ),
    )
  })

function chains(): Part[] {
  const planner = sessionOn(40)
  const doer = new ClaudeTranscript({ startAtMs: Date.UTC(2026, 2, 41) })
    .prompt(`Implement the following plan:\n\n# Tax\n\nThe transcript: /home/demo/${planner.path}`)
    .reply()
  const third = new ClaudeTranscript({ startAtMs: Date.UTC(2026, 2, 42) })
    .prompt(`Go on from ${doer.sessionId}`)
    .reply()
  const before = sessionOn(43).edit('src/tax.ts')
  const after = new ClaudeTranscript({ startAtMs: before.nowMs + 1000 })
    .prompt(CLEAR)
    .prompt('Go on')
    .edit('src/tax.ts')
  const cleared = partOf([...before.files(), ...after.files()])
  return [...[planner, doer, third].map((each) => partOf(each.files())), (machine) => cleared(machine, false)]
}

/** A gateway that gives every reply the same id. */
const reusedIds = partOf([
  {
    path: '.claude/projects/gateway/gateway.jsonl',
    text: range(1, 7)
      .map((turn) => {
        const message = {
          id: 'msg_same',
          model: 'claude-opus-4-6',
          content: [],
          usage: { input_tokens: turn * 1000, output_tokens: 5 },
        }
        const place = { sessionId: 'gateway', cwd: '/work/gateway', timestamp: `2026-04-20T10:0${turn}:00Z` }
        return `${JSON.stringify({ type: 'assistant', uuid: `turn-${turn}`, ...place, message })}\n`
      })
      .join(''),
  },
])

/** An older client keeps a subagent's file beside the session's. */
const sessionIdOf = ({ path, text }) =>
  (/[0-9a-f]{8}-[0-9a-f-]{27}/.exec(path) ?? /(?<="sessionId":")[^"]*/.exec(text))[0]

const listParts = (seed: number): Part[] => [
  ...Array.from(Map.groupBy(simulateHome({ seed, sessionCount: 12 }).files, sessionIdOf).values(), partOf),
  ...worseAfterRounds().map((each) => partOf(each.files())),
  ...otherAgents(seed),
  ...chains(),
]

/** What only the machine with the text knows, and what names a place. */
const LOCAL_FIELDS = new Set([
  'title',
  'project',
  'repository',
  'focus',
  'machine',
  'person',
  'isHere',
  'textOn',
  'elsewhere',
])
const ID_FIELDS = new Set(['sessionId', 'lane'])

/** A round's own id is the least of its keys, and so depends on their form. */
function comparable(answer: unknown) {
  return JSON.parse(JSON.stringify(answer), (field, value) => {
    if (LOCAL_FIELDS.has(field) || field === 'recordId') return undefined
    if (ID_FIELDS.has(field)) return toOpaqueKey(value)
    return typeof value === 'number' ? Number(value.toPrecision(10)) : value
  })
}

async function answersOf(machine: Machine) {
  const sorted = async (what: string) =>
    comparable(await machine.list(what)).sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)))
  return {
    totals: comparable(await machine.totals()),
    days: comparable(await machine.ask('v1/totals', { by: 'day' })),
    sessions: await sorted('sessions'),
    rounds: await sorted('rounds'),
    rebuilds: await sorted('rebuilds'),
    verdict: comparable(await machine.ask('internal/compare')),
  }
}

describeWithPostgres('a home that is split over machines', (server) => {
  test.each([3, 4])('gives each machine the answers of a single index (seed %i)', async (seed) => {
    const random = new Random(seed)
    const database = await server.createDatabase()
    const [ada, ben] = [await database.addPerson('ada'), await database.addPerson('ben')]
    const machines = [machineOf('laptop', ada), machineOf('desktop', ada), machineOf('box', ben)]
    const single = machineOf('single', '')
    const late: (() => void)[] = []
    for (const part of listParts(seed)) {
      const [first, second] = random.shuffled(machines)
      part(single, false)
      // Some go on, or turn up, after the first syncs.
      const isLate = random.chance(0.3)
      if (isLate) late.push(() => part(first, false))
      if (!isLate || random.chance(0.5)) part(first, isLate)
      if (random.chance(0.4)) part(second, random.chance(0.5))
    }
    reusedIds(single, false)
    for (const [index, machine] of random.shuffled(machines).slice(1).entries())
      reusedIds(machine, index === 0)
    await single.index()
    const expected = await answersOf(single)
    expect(expected.verdict.fair[0]).toMatchObject({ verdict: 'worse' })
    expect(expected.verdict.leftOut.continuationCount).toBe(3)

    for (let count = random.integer(2, 4); count > 0; count--) await random.pick(machines).sync()
    for (const write of late) write()
    for (const machine of random.shuffled(machines)) await machine.sync()
    for (const machine of random.shuffled(machines)) {
      await machine.sync()
      expect(comparable(await machine.totals())).toEqual(expected.totals)
    }
    await settle(...random.shuffled(machines))
    for (const machine of machines) expect(await answersOf(machine)).toEqual(expected)
    expect(expected.totals).toMatchObject(await sumViews(database))
    const [{ usd }] = await database.query('select sum(cost_usd) as usd from daily_usage')
    expect(usd).toBeCloseTo(expected.totals.costUsd, 5)
  })

  test('a session that names one of another machine continues it, though it was sent first', async () => {
    const url = await (await server.createDatabase()).addPerson('ada')
    const first = sessionOn(1)
    const second = new ClaudeTranscript({ startAtMs: Date.UTC(2026, 2, 2) })
      .prompt(`Go on from ${first.sessionId}`)
      .reply()
    const [laptop, desktop] = [machineOf('laptop', url, first), machineOf('desktop', url, second)]
    await settle(desktop, laptop)
    expect((await laptop.ask('internal/compare')).leftOut.continuationCount).toBe(1)
  })

  test('a pulled session whose file then turns up counts once, with no sync between', async () => {
    const url = await (await server.createDatabase()).addPerson('ada')
    const session = sessionOn(1, { sessionId: 'nightly-run' })
    const [laptop, desktop] = [machineOf('laptop', url, session), machineOf('desktop', url)]
    await settle(laptop, desktop)
    session.write(desktop.home)
    await desktop.index()
    expect(await desktop.totals()).toMatchObject(truthOf(session))
    expect(await desktop.list('sessions')).toMatchObject([{ sessionId: 'nightly-run' }])
  })
})
