import { planHistory } from '@tidemark/simulator/scenarios/plan-history'
import { describe, expect, test } from 'vitest'
import { backtest } from '../src/advisor/backtest.ts'
import { shareFigures } from '../src/advisor/figures.ts'
import { forecastThreshold } from '../src/advisor/helped/forecast.ts'
import { loadCovered } from '../src/advisor/helped/sides.ts'
import { viewAdvisor } from '../src/advisor/view.ts'
import { changes } from '../src/changes.ts'
import { compareOwnCohorts } from '../src/comparison/own-cohorts.ts'
import { cost } from '../src/cost/cost.ts'
import { planUnit } from '../src/cost/plan-unit.ts'
import { recommendThreshold } from '../src/cost/recommendation.ts'
import { listUsageWindows } from '../src/cost/usage-windows.ts'
import { writeDocument } from '../src/document/document.ts'
import { facets } from '../src/facets.ts'
import { findSession } from '../src/find-session.ts'
import { viewHandoff } from '../src/memory/handoff.ts'
import { listLosses } from '../src/memory/round-losses.ts'
import { overview } from '../src/overview.ts'
import { gatherAnswers } from '../src/report.ts'
import { listRounds } from '../src/rounds.ts'
import { viewLaneWindow } from '../src/session/lane-window.ts'
import { viewPayback } from '../src/session/payback.ts'
import { viewSession } from '../src/session/session.ts'
import { exportSessions } from '../src/sessions.ts'
import { sources } from '../src/sources.ts'
import { exportGroups, listSpend } from '../src/spend/groups.ts'
import { exportTotals } from '../src/totals.ts'
import { ALL, contextOf } from './support/context.ts'
import { session, used, workedRound } from './support/rounds.ts'
import { teamInMemory } from './support/team.ts'

/** At $10 for a million tokens written. */
const costing = (usd: number, seed: number) => session({ seed }).reply(used(0, usd * 100_000))

function long(seed: number, tokens: number, model = 'claude-opus-4-7') {
  const transcript = session({ seed, model, clientVersion: '2.1.200' })
  transcript.reply(used(0, 30_000)).reply(used(30_000, tokens - 30_000))
  for (let count = 0; count < 50; count++) transcript.reply(used(tokens, 0))
  return transcript
}

/** Zoe's laptop, after her dev box and Amir's two machines have pushed. */
async function fourMachines() {
  const sync = teamInMemory()
  await sync(await contextOf([costing(0.2, 2)]), 'zoe', 'Devbox')
  await sync(await contextOf([costing(0.1, 3)]), 'amir', 'devbox')
  await sync(await contextOf([costing(0.4, 4)]), 'amir', 'attic')
  const context = await contextOf([costing(0.8, 1)])
  await sync(context, 'zoe', 'laptop')
  return context
}

const near = (usd: number) => expect.closeTo(usd, 2)

describe('machines and people', () => {
  test('filter and group by name, in any letter case, and are never ranked', async () => {
    const context = await fourMachines()
    const filters = [{}, { machine: 'DEVBOX' }, { person: ' Zoe' }, { machine: 'devbox', person: 'amir' }]
    expect(filters.map((filter) => exportTotals(context, filter).costUsd)).toEqual(
      [1.5, 0.3, 1, 0.1].map(near),
    )
    expect(exportTotals(context, { machine: 'attic', person: 'zoe' }).sessionCount).toBe(0)

    expect(exportGroups(context, { by: 'machine' })).toMatchObject([
      { key: 'attic', costUsd: near(0.4), sessionCount: 1 },
      { key: 'Devbox', costUsd: near(0.3), sessionCount: 2 },
      { key: 'laptop', costUsd: near(0.8), sessionCount: 1 },
    ])
    for (const order of ['asc', 'desc'] as const)
      expect(listSpend(context, { by: 'person', sort: 'cost', order, ...ALL }).items).toMatchObject([
        { key: 'amir', spend: { usd: near(0.5) }, filter: { person: 'amir' } },
        { key: 'zoe', spend: { usd: near(1) } },
      ])
    const headlineOf = (person: string) => cost(context, { person }).headlines.usd.spend
    expect(['zoe', 'amir'].map(headlineOf)).toEqual([
      expect.stringMatching(/^Your/),
      expect.stringMatching(/^These/),
    ])
    expect(facets(context)).toMatchObject({
      machines: ['attic', 'Devbox', 'laptop'],
      people: ['amir', 'zoe'],
    })
    expect(exportSessions(context, { ...ALL, machine: 'laptop' }).items).toMatchObject([
      { machine: 'laptop', person: 'zoe' },
    ])
    expect(sources(context).machines.map(({ person, name, isOwn }) => `${person} ${name} ${isOwn}`)).toEqual([
      'amir attic false',
      'amir devbox false',
      'zoe Devbox false',
      'zoe laptop true',
    ])
  })

  test('choose cohorts', async () => {
    const sync = teamInMemory()
    await sync(await contextOf([long(1, 50_000), long(2, 50_000)]), 'amir', 'attic')
    const context = await contextOf([long(3, 50_000)])
    await sync(context, 'zoe', 'laptop')
    expect(compareOwnCohorts(context, { cohort: 'person:Amir', against: 'machine:laptop' })).toMatchObject({
      first: { sessionCount: 2 },
      second: { sessionCount: 1 },
    })
  })

  test('are null with nothing synced', async () => {
    const context = await contextOf([costing(0.8, 1)])
    expect(exportSessions(context, ALL).items).toMatchObject([{ machine: null, person: null }])
    expect(exportGroups(context, { by: 'person' })).toMatchObject([{ key: null, costUsd: near(0.8) }])
    expect(exportTotals(context, { machine: '(not recorded)' }).sessionCount).toBe(1)
    expect(facets(context)).toMatchObject({ isPooled: false, machines: [], people: [] })
    expect(sources(context).machines).toEqual([])
  })

  test('are in the report to send only with names', async () => {
    const context = await fourMachines()
    const write = (withNames: boolean) =>
      writeDocument(context, { format: 'md', minBytes: 0, withNames, person: 'amir', machine: 'attic' }).text
    expect(write(false)).not.toMatch(/amir|attic|zoe|laptop|devbox/i)
    expect(write(true)).toMatch(/attic[^]*amir/)
  })
})

test('a session from elsewhere has the figures that its own machine shows, and nothing that needs text', async () => {
  const [sync, transcript] = [teamInMemory(), workedRound()]
  const [there, here] = [await contextOf([transcript]), await contextOf([])]
  await sync(there, 'amir', 'attic')
  await sync(here, 'viewer', 'wall', { canWrite: false })
  const params = { agent: 'claude-code', sessionId: transcript.sessionId }
  const [original, pulled] = [viewSession(there, params), viewSession(here, params)]
  expect(pulled).toMatchObject({ isSourceGone: false, elsewhere: { isYours: false } })
  expect(pulled.session).toMatchObject({ machine: 'attic', costUsd: original.session.costUsd })
  expect(pulled.lanes[0].contextTokens).toEqual(original.lanes[0].contextTokens)

  const [round] = pulled.lanes[0].rounds
  const { bill, net, rereadUsd, payback, recordId } = original.lanes[0].rounds[0]
  expect(rereadUsd).toBeGreaterThan(0)
  expect(round).toMatchObject({ bill, net, rereadUsd, payback })
  expect(round).toMatchObject(listRounds(here, { ...ALL, sort: 'at', order: 'asc' }).items[0])
  expect(viewPayback(here, { ...params, recordId: round.recordId })).toEqual(
    viewPayback(there, { ...params, recordId }),
  )

  const variables = { CLAUDE_CODE_AUTO_COMPACT_WINDOW: '100000', DISABLE_AUTO_COMPACT: '1' }
  const configured = { ...here, environment: { ...here.environment, variables } }
  expect(viewSession(configured, params).lanes[0].limits).toEqual(pulled.lanes[0].limits)

  const refusal = 'The text of this session is on attic.'
  expect(() => listLosses(here, { session: transcript.sessionId })).toThrow(refusal)
  expect(() => viewHandoff(here, params)).toThrow(refusal)
  expect(() => viewLaneWindow(here, { ...params, lane: 'main' })).toThrow(refusal)
  expect(() => findSession(here, { project: pulled.session.project ?? '' })).toThrow('on this machine')

  expect(sources(here).headline).toBe('Every session here comes from another machine.')
  expect(viewAdvisor(here, {})).toMatchObject({ isAllElsewhere: true, unhookedAgents: [] })
  expect(changes(here, {})).toMatchObject({ savings: [], caveat: expect.stringContaining('this machine') })
})

test('other machines move the totals, and no advice', async () => {
  const sync = teamInMemory()
  const context = await contextOf([long(1, 300_000)])
  const endedAtMs = Date.parse(exportSessions(context, ALL).items[0].endedAt ?? '')
  context.nowMs = () => endedAtMs + 1000
  const agent = 'claude-code'
  const change = { id: 1, kind: 'hook', agent, folder: null, fromMs: endedAtMs, toMs: Infinity } as never
  const advise = () => ({
    recommendation: recommendThreshold(context),
    savings: changes(context, {}).savings.map(({ id, saving }) => ({ id, saving })),
    advisor: viewAdvisor(context, {}),
    backtest: backtest(context, {}),
    figures: shareFigures(context, agent),
    forecast: forecastThreshold(context, { agent, model: null, thresholdTokens: 200_000 }),
    judged: loadCovered(context, change, [change]).length,
    live: overview(context, { minBytes: 0 }).live.map(({ sessionId }) => sessionId),
  })
  const alone = { advice: advise(), carryUsd: changes(context, {}).carry.spend.usd ?? 0 }
  expect(alone.advice.recommendation.change).not.toBeNull()
  expect(alone.advice.judged).toBe(1)
  expect(alone.advice.live).toHaveLength(1)

  const others = [long(2, 600_000), long(3, 300_000, 'claude-sonnet-4-6'), workedRound()]
  await sync(await contextOf(others), 'amir', 'attic')
  await sync(context, 'zoe', 'laptop')
  expect(advise()).toEqual(alone.advice)
  const pooled = gatherAnswers(context, { minBytes: 0 })
  expect(pooled.totals.sessionCount).toBe(4)
  expect(pooled.changes.carry.spend.usd).toBeGreaterThan(2 * alone.carryUsd)
})

test("a plan is drawn on by its owner's other machines, and by nobody else's", async () => {
  const sync = teamInMemory()
  const context = await contextOf([planHistory({ seed: 1, pointsPerUsd: 16 })])
  const listWindows = () => listUsageWindows(context, { ...ALL, sort: 'at', order: 'asc' })
  const alone = { windows: listWindows(), unit: planUnit(context, {}).unit }
  expect(alone.unit).toMatchObject({ coversFilter: true })

  await sync(await contextOf([planHistory({ seed: 2, sessionCount: 3 })]), 'amir', 'attic')
  await sync(context, 'zoe', 'laptop')
  expect(listWindows()).toEqual(alone.windows)
  expect(planUnit(context, {}).unit).toEqual({ ...alone.unit, coversFilter: false, person: 'zoe' })
  expect(planUnit(context, { person: 'zoe' }).unit).toMatchObject({ coversFilter: true })

  await sync(await contextOf([planHistory({ seed: 3, sessionCount: 3 })]), 'zoe', 'devbox')
  await sync(context, 'zoe', 'laptop')
  const usd = listWindows().items.reduce((sum, { spend }) => sum + (spend.usd ?? 0), 0)
  expect(usd).toBeCloseTo(exportTotals(context, { person: 'zoe' }).costUsd ?? 0, 4)
  expect(usd).toBeGreaterThan(exportTotals(context, { machine: 'laptop' }).costUsd ?? 0)
})
