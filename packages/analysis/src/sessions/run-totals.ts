/**
 * For a client that records each reply's output, and the rest only as running totals when a run ends. Some versions
 * carry the totals on, and others start again at a resume or a round. The replies' output shows which happened.
 */
import type { Usage } from '@tidemark/transcripts/events'
import { groupBy } from '../lists.ts'
import type { RequestSighting, Transcript } from './rows.ts'
import { addUsage, NO_USAGE, totalTokens } from './usage.ts'
import { applyUsageLog } from './usage-log.ts'

type ByModel = Map<string | null, Usage>
/** The totals at the end of the last run, the requests since, and the earlier ones that no total covers. */
type Counted = { totals: ByModel; since: RequestSighting[]; uncovered: Set<RequestSighting> }

const usageOf = ({ usage }: RequestSighting): Usage => usage ?? NO_USAGE
const usageAt = (sums: ByModel, { model }: RequestSighting): Usage => sums.get(model) ?? NO_USAGE
const inputOf = (usage: Usage): number => totalTokens(usage) - usage.outputTokens
const outputOf = (usages: Usage[]): number => usages.reduce((sum, { outputTokens }) => sum + outputTokens, 0)
const isTotal = ({ metering }: RequestSighting): boolean => metering === 'running-total'
const isOutputOnly = ({ metering }: RequestSighting): boolean => metering === 'output-only'
/** Totals leave out summarising calls, which the transcript meters in full. */
const isInTotals = (row: RequestSighting): boolean =>
  isOutputOnly(row) || (row.metering === 'logged' && row.purpose !== 'summarising')

function usedSince(total: Usage, earlier: Usage): Usage {
  const rise = (counter: keyof Usage): number => Math.max(0, total[counter] - earlier[counter])
  return {
    inputTokens: rise('inputTokens'),
    outputTokens: rise('outputTokens'),
    cacheReadTokens: rise('cacheReadTokens'),
    cacheWriteTokens: rise('cacheWriteTokens'),
    cacheWrite1hTokens: rise('cacheWrite1hTokens'),
  }
}

function sumByModel(rows: RequestSighting[]): ByModel {
  const sums: ByModel = new Map()
  for (const row of rows) sums.set(row.model, addUsage(usageAt(sums, row), usageOf(row)))
  return sums
}

/** As many of the latest requests as this output can account for, and what is left of it. */
function fitLatest(
  requests: RequestSighting[],
  outputTokens: number,
): { covered: RequestSighting[]; leftTokens: number } {
  let leftTokens = outputTokens
  const lastUncovered = requests.findLastIndex((row) => {
    const fits = usageOf(row).outputTokens <= leftTokens
    if (fits) leftTokens -= usageOf(row).outputTokens
    return !fits
  })
  return { covered: requests.slice(lastUncovered + 1), leftTokens }
}

/** The requests that these totals cover. Forgets the earlier totals if these have started again. */
function findCovered(
  totals: ByModel,
  requests: RequestSighting[],
  ends: RequestSighting[],
): RequestSighting[] {
  const earlierOf = (row: RequestSighting): Usage => usageAt(totals, row)
  const hasFallen = (row: RequestSighting): boolean =>
    inputOf(usageOf(row)) < inputOf(earlierOf(row)) || usageOf(row).outputTokens < earlierOf(row).outputTokens
  const outputTokens = outputOf(ends.map(usageOf))
  const afresh = fitLatest(requests, outputTokens)
  const carried = fitLatest(requests, outputTokens - outputOf(ends.map(earlierOf)))
  const fitsCarried = carried.covered.length === requests.length || carried.leftTokens < afresh.leftTokens
  if (fitsCarried && !ends.some(hasFallen)) return carried.covered
  totals.clear()
  return afresh.covered
}

/** From the totals that end one run, a row for each model, to what the run used beyond its requests' own counts. */
function settleRun({ totals, since, uncovered }: Counted, ends: RequestSighting[]): RequestSighting[] {
  const run = since.splice(0)
  const requests = run.filter(isInTotals)
  const covered = findCovered(totals, requests, ends)
  const earlier = requests.slice(0, requests.length - covered.length)
  for (const row of earlier.filter(isOutputOnly)) uncovered.add(row)
  const shares = ends.map((row) => ({ row, usage: usedSince(usageOf(row), usageAt(totals, row)) }))
  for (const row of ends) totals.set(row.model, usageOf(row))
  const isAllLogged = requests.length > 0 && !requests.some(isOutputOnly)
  if (isAllLogged && outputOf(shares.map(({ usage }) => usage)) <= outputOf(run.map(usageOf))) return []

  const known = sumByModel(covered)
  // A reply may name its model differently from the totals, or not at all.
  const strays = covered.filter(({ model }) => !ends.some((end) => end.model === model))
  let strayTokens = outputOf([...strays, ...earlier].map(usageOf))
  return shares.flatMap(({ row, usage }) => {
    const rest = usedSince(usage, usageAt(known, row))
    const takenTokens = Math.min(strayTokens, rest.outputTokens)
    strayTokens -= takenTokens
    rest.outputTokens -= takenTokens
    return totalTokens(rest) === 0 ? [] : { ...row, usage: rest, metering: 'run-total' as const }
  })
}

/** Release 0.1.0 stored the run's share, and not the total. */
function settleShare(counted: Counted, share: RequestSighting): RequestSighting[] {
  const { totals, since } = counted
  const known = usageAt(sumByModel(since.filter(isInTotals)), share)
  counted.since = since.filter(({ model }) => model !== share.model)
  const run = { ...usageOf(share), outputTokens: usageOf(share).outputTokens + known.outputTokens }
  totals.set(share.model, addUsage(usageAt(totals, share), run))
  const usage = usedSince(run, known)
  return totalTokens(usage) === 0 ? [] : [{ ...share, usage }]
}

/** Once a client records each request in full, its partial counts only repeat that. */
function withoutRepeats(requests: RequestSighting[]): RequestSighting[] {
  const first = requests.find(({ metering, purpose }) => metering === null && purpose === 'ordinary')
  if (!first) return requests
  return requests.filter(
    ({ metering, seq, atMs }) =>
      metering === null || (seq < first.seq && (atMs === null || atMs !== first.atMs)),
  )
}

/** It works from the stored rows, so lines that the file has lost since are not counted again in the next total. */
function settleRunTotals(requests: RequestSighting[]): RequestSighting[] {
  const endOf = ({ atMs, locator }: RequestSighting): string => `${atMs} ${locator}`
  const ends = groupBy(requests.filter(isTotal), endOf)
  const counted: Counted = { totals: new Map(), since: [], uncovered: new Set() }
  const settled = requests.flatMap((row) => {
    if (row.metering === 'run-total') return settleShare(counted, row)
    if (isTotal(row)) {
      const rows = ends.get(endOf(row)) ?? []
      return row === rows[0] ? settleRun(counted, rows) : []
    }
    counted.since.push(row)
    return row
  })
  return settled.map((row) => {
    if (row.metering === 'logged') return { ...row, metering: null }
    return counted.uncovered.has(row) ? { ...row, isOutsideTotals: true } : row
  })
}

/** Makes one account of a session's replies, totals and usage log, in which every token counts once. */
export function settlePartialUsage(transcripts: Transcript[]): Transcript[] {
  const isPartial = (row: RequestSighting): boolean =>
    isOutputOnly(row) || isTotal(row) || row.metering === 'logged'
  if (!transcripts.some(({ requests }) => requests.some(isPartial))) return transcripts
  const distinct = transcripts.map((each) => ({ ...each, requests: withoutRepeats(each.requests) }))
  return applyUsageLog(distinct).map((each) => ({ ...each, requests: settleRunTotals(each.requests) }))
}
