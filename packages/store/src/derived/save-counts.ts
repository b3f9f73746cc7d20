/** Saves a session's figures with their dollars, so that SQL can sort and add up by cost. */
import { PARTS_PER_USD, priceRebuildUsd, priceRound, priceSpend, type Rebuild } from '@tidemark/analysis/cost'
import type { PriceBook } from '@tidemark/analysis/cost/prices'
import { sumOf } from '@tidemark/analysis/lists'
import type { Outcome } from '@tidemark/analysis/outcomes'
import { type BilledRequest, NO_USAGE, type UsageSum } from '@tidemark/analysis/sessions'
import {
  type CountedRound,
  foldCase,
  type SessionCounts,
  toSortKey,
  type WorkCounts,
} from '@tidemark/analysis/summary'
import { eq, sql } from 'drizzle-orm'
import { bulk, inTransaction, perStore, type Store, upsert } from '../database/index.ts'
import { AFTERMATHS, type Finding, loadFinding, SURVIVAL } from '../findings/index.ts'
import {
  listings,
  priceStamps,
  rebuilds,
  requests,
  rounds,
  summaries,
  toModelLine,
} from '../schema/counts.ts'
import { sessions } from '../schema/sources.ts'
import { type Counter, mapCounters, usageSums } from '../schema/usage.ts'
import { hasLocalDays, rollUp, rollUpAgain } from './daily-usage.ts'
import type { SessionRef } from './passes.ts'
import { saveStretches } from './save-stretches.ts'

export type PricedStore = { store: Store; prices: PriceBook }

const saveSummary = upsert(
  summaries,
  [summaries.key],
  'outcome',
  'costUsd',
  'isCostPartial',
  'firstSumAtMs',
  'lastSumAtMs',
  'modelLines',
)
const saveListing = upsert(listings, [listings.sessionKey])
const requestRows = bulk(requests)
const roundRows = bulk(rounds)
const rebuildRows = bulk(rebuilds)
const usageRows = bulk(usageSums)

const savingOutcome = perStore((store) =>
  store
    .update(summaries)
    .set({ outcome: sql`${sql.placeholder('outcome')}` })
    .where(eq(summaries.key, sql.placeholder('key')))
    .prepare(),
)

const sumStatements = perStore(({ $client }) => ({
  hasUnmetered: $client
    .prepare<[number], number>('select unmetered_request_count > 0 from summaries where session_key = ?')
    .pluck(),
  save: $client.prepare(
    'update summaries set cost_usd = ?, is_cost_partial = ?, first_sum_at_ms = ?, last_sum_at_ms = ?, model_lines = ? where session_key = ?',
  ),
}))

export function priceSum(prices: PriceBook, sum: UsageSum): UsageSum & Record<Counter, number> {
  const usd = prices.costUsd({ ...sum, usage: sum }, sum.atMs)
  const missingUsd = prices.costUsd(
    { ...sum, usage: { ...NO_USAGE, outputTokens: sum.missingOutputTokens } },
    sum.atMs,
  )
  return {
    ...sum,
    costParts: Math.round((usd ?? 0) * PARTS_PER_USD),
    unpricedCount: Number(usd === null),
    missingOutputCostParts: Math.round((missingUsd ?? 0) * PARTS_PER_USD),
    unpricedStubCount: Number(missingUsd === null),
  }
}

function saveUsage({ store, prices }: PricedStore, key: number, sums: UsageSum[], work?: WorkCounts): void {
  const rows = sums.map((sum) => priceSum(prices, sum))
  usageRows(store).replace(key, rows)
  saveStretches(store, key, rows, work)
  const { hasUnmetered, save } = sumStatements(store)
  const total = mapCounters((counter) => sumOf(rows, (row) => row[counter]))
  const { usd, isPartial } = priceSpend(total, hasUnmetered.get(key) === 1)
  const timesMs = rows.flatMap(({ atMs }) => atMs ?? []).sort((a, b) => a - b)
  const modelLines = [...new Set(rows.map(({ model }) => model))].map(toModelLine).join('')
  save.run(usd, Number(isPartial), timesMs[0] ?? null, timesMs.at(-1) ?? null, modelLines, key)
}

/** Adds what the second pass has found of each round so far. Without `counted`, the stored rounds are brought up to date. */
export function saveRounds(
  { store, prices }: PricedStore,
  key: number,
  counted: WorkCounts['rounds'] = roundRows(store).select(key),
): void {
  const byRound = <Found extends Pick<CountedRound, 'lane' | 'roundNumber'>>(
    finding: Finding<Found[]>,
  ): ((round: CountedRound) => Found | undefined) => {
    const found = (counted.length > 0 && loadFinding(store, finding, key)) || []
    const byName = new Map(found.map((each) => [`${each.roundNumber} ${each.lane}`, each]))
    return ({ lane, roundNumber }) => byName.get(`${roundNumber} ${lane}`)
  }
  const [aftermathOf, survivalOf] = [byRound(AFTERMATHS), byRound(SURVIVAL)]
  const rows = counted.map((round) => {
    const [keptMessageCount = 0, blurredCount = 0, lostCount = 0] =
      survivalOf(round)?.byKind.instruction ?? []
    const droppedMessageCount = blurredCount + lostCount
    return {
      ...round,
      ...priceRound(prices, round, aftermathOf(round)),
      keptMessageCount,
      droppedMessageCount,
    }
  })
  roundRows(store).replace(key, rows)
}

export function saveRebuilds(
  { store, prices }: PricedStore,
  key: number,
  found: (Rebuild & { stretch: number })[],
): void {
  const rows = found.map((rebuild) => ({ ...rebuild, costUsd: priceRebuildUsd(prices, rebuild) }))
  rebuildRows(store).replace(key, rows)
}

/** It leaves the roll-up to its caller. */
function saveWork(index: PricedStore, key: number, work: WorkCounts): void {
  const toRow = (request: BilledRequest) => ({
    ...request,
    ...request.usage,
    extraCharges: request.extraCharges.length > 0 ? request.extraCharges : null,
  })
  requestRows(index.store).replace(key, work.requests.map(toRow))
  saveRounds(index, key, work.rounds)
  saveUsage(index, key, work.usage, work)
}

export function saveCounts(
  index: PricedStore,
  { key, agent, sessionId, isHere, machineId }: SessionRef & { isHere: boolean; machineId: string | null },
  counts: SessionCounts,
): void {
  const { store } = index
  const { title, sparkline } = counts.summary
  rollUp(store, key, -1)
  saveSummary(store, { key, agent, sessionId, isHere, machineId, ...counts.summary })
  saveListing(store, {
    sessionKey: key,
    searchText: foldCase(`${title ?? ''}\n${sessionId}`),
    titleSortKey: title && toSortKey(title),
    sparkline,
  })
  saveWork(index, key, counts)
  rollUp(store, key, 1)
}

/** Cuts a session that has been counted into other stretches. */
export function saveCut(index: PricedStore, key: number, work: WorkCounts): void {
  rollUp(index.store, key, -1)
  saveWork(index, key, work)
  rollUp(index.store, key, 1)
}

export function saveOutcome(store: Store, key: number, outcome: Outcome | null): void {
  savingOutcome(store).run({ key, outcome })
}

export function isPricedWith(store: Store, stamp: number): boolean {
  return store.select().from(priceStamps).get()?.stamp === stamp
}

/** Corrects history after a change of prices or of time zone. It is one transaction, so no answer mixes old and new. */
export function updatePrices(index: PricedStore, stamp: number, firstPassStamp: string): void {
  const { store } = index
  inTransaction(store, () => {
    if (isPricedWith(store, stamp)) {
      if (!hasLocalDays(store)) rollUpAgain(store)
      return
    }
    for (const session of store.select().from(sessions).all()) {
      const { key } = session
      saveUsage(index, key, usageRows(store).select(key))
      // An older version's rounds may have another shape, and are about to be derived again.
      if (session.firstPassStamp === firstPassStamp) saveRounds(index, key)
      saveRebuilds(index, key, rebuildRows(store).select(key))
    }
    rollUpAgain(store)
    store.delete(priceStamps).run()
    store.insert(priceStamps).values({ stamp }).run()
  })
}
