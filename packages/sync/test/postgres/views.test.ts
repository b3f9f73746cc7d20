import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { describeWithPostgres, runSql } from '../support/postgres.ts'
import { copy, DAY_MS, join, NOON, request, round } from './copies.ts'

describeWithPostgres('the views', (server) => {
  async function twoMachines() {
    const database = await server.createDatabase()
    const laptop = await join(await database.addPerson('first'), 'laptop')
    const box = await join(await database.addPerson('second'), 'box')
    const select = async (sql) => (await database.query(sql)).map(Object.values)
    return { database, laptop, box, select }
  }

  test('a copied session counts once, on the machine that has most of it', async () => {
    const { laptop, box, select } = await twoMachines()
    await laptop.push([
      copy('a', {
        requests: [request('1'), request('2', { outputTokens: 1, costUsd: 0.125 })],
        rounds: [round('r', { contextAfterTokens: null })],
      }),
      copy('same'),
      copy('subagent only', { session: { hasMainLane: false, recordCount: 99 } }),
    ])
    await box.push([
      copy('a', {
        session: { recordCount: 11 },
        requests: [request('1'), request('2'), request('3')],
        rounds: [round('r')],
      }),
      copy('same'),
      copy('subagent only'),
    ])
    expect(
      await select(
        'select session_id, machine, person, requests, output_tokens, cost_usd, rounds from sessions order by 1',
      ),
    ).toEqual([
      ['a', 'box', 'second', '3', '30', 1.5, '1'],
      ['same', 'laptop', 'first', '1', '10', 0.5, '1'],
      ['subagent only', 'box', 'second', '1', '10', 0.5, '1'],
    ])
    expect(await select('select machine, requests, cost_usd from daily_usage order by 1')).toEqual([
      ['box', '4', 2],
      ['laptop', '1', 0.5],
    ])
    expect(await select("select machine, context_after_tokens from rounds where session_id = 'a'")).toEqual([
      ['box', '20000'],
    ])
  })

  test('what a fork inherits stays with the session that started first, until that is withdrawn', async () => {
    const { laptop, box, select } = await twoMachines()
    const inherited = { requests: [request('1')], rounds: [round('r')] }
    await laptop.push([
      copy('fork', {
        ...inherited,
        session: { startedAtMs: NOON + 1 },
        requests: [request('1'), request('2')],
      }),
      copy('of another agent', { ...inherited, agent: 'codex' }),
    ])
    await box.push([copy('original', inherited)])
    const sessions = () => select('select session_id, requests, rounds from sessions order by 1')
    expect(await sessions()).toEqual([
      ['fork', '1', '0'],
      ['of another agent', '1', '1'],
      ['original', '1', '1'],
    ])
    await box.push([], [copy('original')])
    expect((await sessions())[0]).toEqual(['fork', '2', '1'])
  })

  test('an unknown cost is null, a partial sum says so, and days are UTC', async () => {
    const { laptop, select } = await twoMachines()
    const on = (day) => Date.UTC(2026, 2, day, 0, 30)
    const requests = [
      request('1', { atMs: on(1) }),
      request('2', { atMs: on(1), isRequest: false }),
      request('3', { atMs: on(2) }),
      request('4', { atMs: on(2), costUsd: null, inputTokens: null }),
      request('5', { atMs: on(3), costUsd: null }),
    ]
    await laptop.push([copy('a', { requests })])
    const sums = 'requests, input_tokens, are_tokens_partial, cost_usd, is_cost_partial'
    expect(await select(`select day::text, ${sums} from daily_usage order by 1`)).toEqual([
      ['2026-03-01', '1', '200', false, 1, false],
      ['2026-03-02', '2', '100', true, 0.5, true],
      ['2026-03-03', '1', '100', false, null, true],
    ])
    expect(await select(`select ${sums} from sessions`)).toEqual([['4', '400', true, 1.5, true]])
  })

  test('a session with no request of its own has cost nothing', async () => {
    const { laptop, select } = await twoMachines()
    await laptop.push([copy('a', { requests: [] })])
    expect(await select('select requests, input_tokens, cost_usd, is_cost_partial from sessions')).toEqual([
      ['0', '0', 0, false],
    ])
  })

  test('however copies overlap, each session, request and round counts once', async () => {
    const { laptop, box, select } = await twoMachines()
    const names = ['a', 'b', 'c']
    const keys = fc.array(fc.constantFrom('1', '2', '3', '4'), { maxLength: 5 })
    const held = fc.uniqueArray(
      fc.record({
        name: fc.constantFrom(...names),
        requests: keys,
        rounds: keys,
        outputTokens: fc.constantFrom(null, 1, 2),
        session: fc.record({
          startedAtMs: fc.constantFrom(null, NOON, NOON + 1),
          recordCount: fc.nat(1),
          hasMainLane: fc.boolean(),
        }),
      }),
      { selector: ({ name }) => name },
    )
    const toCopy = ({ name, requests, rounds, outputTokens, session }) =>
      copy(name, {
        session,
        requests: requests.map((key) => request(key, { outputTokens })),
        rounds: rounds.map((key) => round(key)),
      })
    await fc.assert(
      fc.asyncProperty(held, held, async (onLaptop, onBox) => {
        const everything = names.map((name) => copy(name))
        await laptop.push(onLaptop.map(toCopy), everything)
        await box.push(onBox.map(toCopy), everything)
        const distinct = (field) => new Set([...onLaptop, ...onBox].flatMap((each) => each[field])).size
        const [counts] = await select(`
          select count(*) as a, sum(requests) as b, (select sum(requests) from daily_usage) as c,
            sum(rounds) as d, (select count(*) from rounds) as e from sessions`)
        expect(counts.map(Number)).toEqual(['name', 'requests', 'requests', 'rounds', 'rounds'].map(distinct))
      }),
      { seed: 19, numRuns: 40 },
    )
  })

  test('a query over a week reads about a week', async () => {
    const { database, laptop } = await twoMachines()
    const copies = Array.from({ length: 1000 }, (_, day) => {
      const atMs = NOON - day * DAY_MS
      return copy(`${day}`, {
        session: { startedAtMs: atMs },
        requests: Array.from({ length: 20 }, (_, index) => request(`${day}-${index}`, { atMs })),
        rounds: Array.from({ length: 5 }, (_, index) => round(`${day}-${index}`, { atMs })),
      })
    })
    await laptop.push(copies)
    await database.query('analyze')
    const readerUrl = await database.addPerson('reader', 'read')
    const rowsRead = (node) =>
      (/^(request|round)_figures$/.test(node['Relation Name'])
        ? (node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0)) * node['Actual Loops']
        : 0) + (node.Plans ?? []).reduce((sum, child) => sum + rowsRead(child), 0)
    for (const week of ['daily_usage where day', 'sessions where started_at', 'rounds where at']) {
      const [row] = await runSql(
        readerUrl,
        `explain (analyze, format json) select * from ${week} >= '2026-03-04'`,
      )
      expect(rowsRead(row['QUERY PLAN'][0].Plan)).toSatisfy((rows) => rows >= 35 && rows <= 2 * 7 * 25)
    }
  })
})
