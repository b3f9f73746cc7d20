/** What must hold under any filter. Each list is asked for as its link on the page asks for it. */
import { RoundQuery } from '@tidemark/contract/pages/rounds'
import { SessionQuery } from '@tidemark/contract/pages/sessions'
import { expect } from 'vitest'
import { compareChains } from '../../src/comparison/chains.ts'
import { compare } from '../../src/comparison/compare.ts'
import { knees } from '../../src/comparison/knees.ts'
import { compareOwnCohorts } from '../../src/comparison/own-cohorts.ts'
import { sideBySide } from '../../src/comparison/side-by-side.ts'
import { cost } from '../../src/cost/cost.ts'
import { listRebuilds } from '../../src/cost/rebuilds.ts'
import { listUsageWindows } from '../../src/cost/usage-windows.ts'
import { listFacts } from '../../src/memory/facts.ts'
import { memory } from '../../src/memory/memory.ts'
import { overview } from '../../src/overview.ts'
import { exportRequests } from '../../src/requests.ts'
import { listRounds } from '../../src/rounds.ts'
import { listSessions } from '../../src/session-list.ts'
import { listSpend } from '../../src/spend/groups.ts'
import { exportTotals } from '../../src/totals.ts'
import { windowReport } from '../../src/window/window.ts'
import { EVERY_ROW } from './home.ts'

const UNITS = ['usd', 'tokens'] as const
const BY_COST = { ...EVERY_ROW, sort: 'cost', order: 'desc' } as const
const TOKEN_FIELDS = ['inputTokens', 'outputTokens', 'cacheReadTokens', 'cacheWriteTokens']
const SESSION_DEFAULTS = { ...SessionQuery.parse({}), ...EVERY_ROW }
const ROUND_DEFAULTS = { ...RoundQuery.parse({}), ...EVERY_ROW }

const sessionsOf = (context, filter, search = {}) =>
  listSessions(context, { ...SESSION_DEFAULTS, ...filter, ...search }).items
/** A link from spend keeps the automated sessions, which other lists fold away. */
const spendersOf = (context, filter, search = {}) =>
  sessionsOf(context, filter, { ...search, automated: filter.automated ?? 'include' })
const roundsOf = (context, filter, search = {}) =>
  listRounds(context, { ...ROUND_DEFAULTS, ...filter, ...search }).items
const sizeOf = (parts, part, unit) => (unit === 'usd' ? parts[part].usd : parts.tokens[part])

function expectSum(what: string, total: number | null, parts: (number | null)[], digits = 6) {
  expect(
    parts.reduce<number>((sum, part) => sum + (part ?? 0), 0),
    what,
  ).toBeCloseTo(total ?? 0, digits)
}

function expectDescending(what: string, sizes: (number | null)[]) {
  expect(sizes, what).toEqual(sizes.toSorted((a, b) => (b ?? -Infinity) - (a ?? -Infinity) || 0))
}

function overviewOpensItsLists(context, filter) {
  const minBytes = 20_000
  const found = overview(context, { ...filter, minBytes })
  const count = (search) => sessionsOf(context, filter, search).length
  expect(found).toMatchObject({
    sessionCount: count({ minBytes }),
    belowFloorCount: count({ maxBytes: minBytes - 1 }),
    compacted: { sessionCount: count({ minBytes, minRounds: 1 }) },
    neverCompacted: { sessionCount: count({ minBytes, maxRounds: 0 }) },
    roundsUnknown: { sessionCount: count({ minBytes, hidesRounds: true }) },
    live: { length: count({ live: true }) },
  })
  for (const trigger of ['auto', 'manual', 'unknown'])
    expect(roundsOf(context, filter, { trigger })).toHaveLength(found[`${trigger}RoundCount`])
  const sessions = spendersOf(context, filter)
  expectSum(
    'spend',
    found.spend.usd,
    sessions.map(({ costUsd }) => costUsd),
  )
  expectSum(
    'rounds',
    found.roundCount,
    sessions.map(({ roundCount }) => roundCount),
  )
  expectSum(
    'bill',
    found.bill.usd,
    roundsOf(context, filter).map(({ bill }) => bill.usd),
  )
  for (const day of found.days) {
    const within = { ...filter, ...day.filter }
    expectSum(
      `spend of ${day.day}`,
      day.spend.usd,
      spendersOf(context, within).map(({ costUsd }) => costUsd),
    )
    expect(roundsOf(context, within)).toHaveLength(
      day.autoRoundCount + day.manualRoundCount + day.unknownRoundCount,
    )
  }
}

function costOpensItsLists(context, filter) {
  const found = cost(context, filter)
  for (const unit of UNITS) {
    const rounds = roundsOf(context, filter)
    const bills = rounds.map((round) => sizeOf(round, 'bill', unit))
    expectSum(`bill in ${unit}`, sizeOf(found.total, 'bill', unit), bills)
    const weighed = roundsOf(context, filter, { weighed: unit })
    expectSum(
      `known bill in ${unit}`,
      sizeOf(found.weighed[unit], 'bill', unit),
      weighed.map((round) => sizeOf(round, 'bill', unit)),
    )
    for (const { cause, rebuildCount, cost: amount, sessions } of found.causes) {
      const sizes = listRebuilds(context, { ...filter, ...BY_COST, cause }).items.map((row) => row.cost[unit])
      expect(sizes).toHaveLength(rebuildCount)
      expectSum(`${cause} in ${unit}`, amount[unit], sizes)
      const subtotals = [...sessions[unit].costliest, sessions[unit].others]
      expectSum(
        `sessions of ${cause} in ${unit}`,
        amount[unit],
        subtotals.map((row) => row.cost[unit]),
      )
    }
  }
  for (const { key: model, spend, requestCount, filter: own } of spendBy(context, filter, 'model')) {
    const sessions = spendersOf(context, filter, own)
    expectSum(
      `spend of ${model}`,
      spend.usd,
      sessions.map(({ costUsd }) => costUsd),
    )
    expectSum(
      `requests of ${model}`,
      requestCount,
      sessions.map((session) => session.requestCount),
    )
  }
}

function compareOpensItsLists(context, filter) {
  const count = (search) => sessionsOf(context, filter, search).length
  const found = compare(context, filter)
  for (const { minRounds, maxRounds, sessionCount, rungs } of [found.compacted, ...found.byRounds]) {
    const search = { comparable: true, minRounds, maxRounds: maxRounds ?? undefined }
    expect(count(search)).toBe(sessionCount)
    for (const { rung, reachedCount } of rungs)
      expect(count({ ...search, minOutcome: rung })).toBe(reachedCount)
  }
  for (const { agent, compactedCount, roundCount } of sideBySide(context, filter).agents) {
    const sessions = sessionsOf(context, filter, { agent, minRounds: 1 })
    expect(sessions).toHaveLength(compactedCount)
    expectSum(
      `rounds of ${agent}`,
      roundCount,
      sessions.map(({ mainRoundCount }) => mainRoundCount),
    )
  }
  for (const { agent, overall, byType } of knees(context, filter).agents) {
    expect(count({ agent, traced: true })).toBe(overall.sessionCount)
    for (const { sessionType: type, sessionCount } of byType)
      expect(count({ agent, type })).toBe(sessionCount)
  }
  for (const { group, sessionCount } of compareChains(context, filter).groups)
    expect(count({ work: group })).toBe(sessionCount)
  const cohorts = { cohort: 'model:opus', against: 'since:2026-03-05' }
  const own = compareOwnCohorts(context, { ...filter, ...cohorts })
  expect(['first', 'second', 'overlap'].map((side) => count({ ...cohorts, comparable: true, side }))).toEqual(
    [own.first.sessionCount, own.second.sessionCount, own.overlapCount],
  )
}

function memoryOpensItsLists(context, filter) {
  const { byKind, byGeneration } = memory(context, filter)
  for (const { selection, tally, label } of [...byKind, ...byGeneration])
    for (const fate of ['kept', 'dropped'] as const)
      expect(
        listFacts(context, { ...filter, ...selection, fate, limit: 1, offset: 0 }).total,
        `${label}, ${fate}`,
      ).toBe(tally[fate])
}

function listsFollowTheirUnit(context, filter) {
  for (const unit of UNITS) {
    const query = { ...filter, ...BY_COST, sort: unit === 'usd' ? 'cost' : unit }
    const rounds = roundsOf(context, query, { sort: unit === 'usd' ? 'bill' : unit })
    expectDescending(
      'rounds',
      rounds.map((row) => sizeOf(row, 'bill', unit)),
    )
    expectDescending(
      'rebuilds',
      listRebuilds(context, query).items.map((row) => row.cost[unit]),
    )
    expectDescending(
      'usage windows',
      listUsageWindows(context, query).items.map(({ spend }) => spend[unit]),
    )
  }
  expectDescending(
    'spend',
    sessionsOf(context, filter, BY_COST).map(({ costUsd }) => costUsd),
  )
}

function usageWindowsOpenTheirLists(context, filter) {
  const windows = listUsageWindows(context, { ...filter, ...BY_COST }).items
  expectSum(
    'windows',
    exportTotals(context, filter).costUsd,
    windows.map(({ spend }) => spend.usd),
  )
  for (const { agent, shown, spend, rounds, rebuilds } of windows.slice(0, 3)) {
    const during = { ...filter, agent, ...shown }
    expectSum(
      'spend',
      spend.usd,
      spendBy(context, during, 'model').map((row) => row.spend.usd),
    )
    expectSum(
      'rounds',
      rounds.cost.usd,
      roundsOf(context, during).map(({ bill }) => bill.usd),
    )
    expectSum(
      'rebuilds',
      rebuilds.cost.usd,
      listRebuilds(context, { ...during, ...BY_COST }).items.map((row) => row.cost.usd),
    )
  }
}

function partsAddUp(context, filter) {
  const found = overview(context, { ...filter, minBytes: 0 })
  const totals = exportTotals(context, filter)
  const groups = [found.compacted, found.neverCompacted, found.roundsUnknown]
  expectSum('sessions', totals.sessionCount, [
    found.automatedCount,
    ...groups.map(({ sessionCount }) => sessionCount),
  ])
  expect(found.compacted.sessionCount).toBeLessThanOrEqual(found.roundCount)
  expect(found.mostRounds?.roundCount ?? 0).toBeLessThanOrEqual(found.roundCount)
  expectSum('triggers', totals.roundCount, [
    found.autoRoundCount,
    found.manualRoundCount,
    found.unknownRoundCount,
  ])
  expectSum(
    'spend by day',
    totals.costUsd,
    found.days.map(({ spend }) => spend.usd),
  )
  expectSum(
    'bill by day',
    found.bill.usd,
    found.days.map(({ bill }) => bill.usd),
  )

  const { spend, total, weighed } = cost(context, filter)
  const models = listSpend(context, { ...filter, ...BY_COST, by: 'model' }).items
  expect([spend.usd, total.bill]).toEqual([totals.costUsd, found.bill])
  for (const field of [...TOKEN_FIELDS, 'requestCount'])
    expectSum(
      field,
      totals[field],
      models.map((row) => row[field]),
    )
  expectSum(
    'tokens',
    spend.tokens,
    TOKEN_FIELDS.map((field) => totals[field]),
  )
  expect(exportRequests(context, { ...filter, ...EVERY_ROW }).total).toBeGreaterThanOrEqual(
    totals.requestCount,
  )
  for (const unit of UNITS) {
    expectSum(
      `models in ${unit}`,
      spend[unit],
      models.map((row) => row.spend[unit]),
    )
    for (const bills of [total, weighed[unit]])
      expectSum(
        `parts in ${unit}`,
        sizeOf(bills, 'bill', unit),
        ['summarisingRecorded', 'summarisingEstimated', 'rebuild', 'reread'].map((part) =>
          sizeOf(bills, part, unit),
        ),
      )
  }

  const compared = compare(context, filter)
  expectSum('left out', found.sessionCount, [compared.sessionCount, ...Object.values(compared.leftOut)])
  expectSum(
    'cohorts',
    compared.sessionCount,
    compared.byRounds.map(({ sessionCount }) => sessionCount),
  )

  const { carry, sources } = windowReport(context, filter)
  expectSum(
    'sources',
    carry.spend.usd,
    sources.map((source) => source.cost.usd),
  )
  // Each source is rounded to a whole token.
  expectSum(
    'sent tokens',
    carry.sentTokens,
    sources.map(({ sentTokens }) => sentTokens),
    -1,
  )
}

function unknownIsNotZero(context, filter) {
  const sessions = spendersOf(context, filter)
  const totals = exportTotals(context, filter)
  const found = overview(context, { ...filter, minBytes: 0 })
  const costs = cost(context, filter)
  // Every request sends something and costs something.
  for (const row of [totals, ...spendBy(context, filter, 'model')].filter(
    ({ requestCount }) => requestCount > 0,
  )) {
    expect(
      row.inputTokens === null ||
        row.inputTokens + Number(row.cacheReadTokens) + Number(row.cacheWriteTokens) > 0,
    ).toBe(true)
    expect('spend' in row ? row.spend.usd : row.costUsd).not.toBe(0)
  }
  for (const { requestCount, costUsd } of sessions) if (requestCount > 0) expect(costUsd).not.toBe(0)
  const requests = exportRequests(context, { ...filter, ...EVERY_ROW }).items
  if (requests.length > 0 && requests.every(({ inputTokens }) => inputTokens === null))
    expect(totals).toMatchObject({
      inputTokens: null,
      cacheReadTokens: null,
      cacheWriteTokens: null,
      isCostPartial: true,
    })
  for (const row of [totals, ...sessions, ...requests, ...roundsOf(context, filter)])
    for (const [field, value] of Object.entries(row))
      if (value === null && /(Usd|[a-z]Tokens)$/.test(field) && field !== 'lastContextTokens')
        expect(row.unknown).toHaveProperty(field)

  const hidingCount = sessions.filter(({ hidesRounds }) => hidesRounds).length
  if (hidingCount === 0) return
  expect([found.bill.usd, found.billShare, costs.total.bill.usd, costs.total.tokens.bill]).not.toContain(0)
  const sentences = [
    found.headline,
    costs.headline,
    memory(context, filter).headline,
    compare(context, filter).headline,
    listSessions(context, { ...SESSION_DEFAULTS, ...filter }).headline,
    listRounds(context, { ...ROUND_DEFAULTS, ...filter }).noRoundsSentence,
  ].join('\n')
  expect(sentences).not.toMatch(
    new RegExp(
      `No compactions in ${sessions.length} session|No session has been|None of these|never compacted`,
    ),
  )
}

export const RULES = {
  'a number on the Overview opens a list that adds up to it': overviewOpensItsLists,
  'a number on Cost opens a list that adds up to it': costOpensItsLists,
  'a usage window opens lists that add up to it': usageWindowsOpenTheirLists,
  'a number on Compare opens a list that adds up to it': compareOpensItsLists,
  'a number on Memory opens a list that adds up to it': memoryOpensItsLists,
  'a list is sorted in the unit that it shows': listsFollowTheirUnit,
  'parts add up to their total': partsAddUp,
  'unknown is never zero': unknownIsNotZero,
}

function spendBy(context, filter, by) {
  return listSpend(context, { ...filter, ...BY_COST, by }).items
}
