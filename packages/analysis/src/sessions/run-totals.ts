/** For a client that records each reply's output, and the rest only as running totals when a run ends. */
import type { Usage } from '@tidemark/transcripts/events'
import { groupBy } from '../lists/index.ts'
import { addUsage, NO_USAGE, totalTokens } from '../usage/index.ts'
import type { RequestSighting } from './rows.ts'

/** By model: the totals at the end of the last run, and the output that replies have reported since. */
type Counted = { totals: Map<string | null, Usage>; outputSince: Map<string | null, number> }

const inputOf = (usage: Usage): number => totalTokens(usage) - usage.outputTokens
const isTotal = ({ metering }: RequestSighting): boolean => metering === 'running-total'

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

function takeOutput({ outputSince }: Counted, model: string | null): number {
  const tokens = outputSince.get(model) ?? 0
  outputSince.delete(model)
  return tokens
}

/** From the totals that end one run, a row for each model, to what the run used beyond its replies' own counts. */
function settleRun(counted: Counted, ends: RequestSighting[]): RequestSighting[] {
  const { totals, outputSince } = counted
  const hasFallen = ({ model, usage }: RequestSighting): boolean => {
    const [total, earlier] = [usage ?? NO_USAGE, totals.get(model) ?? NO_USAGE]
    return inputOf(total) < inputOf(earlier) || total.outputTokens < earlier.outputTokens
  }
  // Totals carry on across resumes. If one fell, all have started again, as older clients' are said to.
  if (ends.some(hasFallen)) totals.clear()
  const runs = ends.map((row) => {
    const usage = usedSince(row.usage ?? NO_USAGE, totals.get(row.model) ?? NO_USAGE)
    totals.set(row.model, row.usage ?? NO_USAGE)
    return { row, usage, reportedTokens: takeOutput(counted, row.model) }
  })
  // A reply may name its model differently from the totals, or not at all.
  let strayTokens = [...outputSince.values()].reduce((sum, tokens) => sum + tokens, 0)
  outputSince.clear()
  return runs.flatMap(({ row, usage, reportedTokens }) => {
    const unreportedTokens = Math.max(0, usage.outputTokens - reportedTokens)
    const outputTokens = Math.max(0, unreportedTokens - strayTokens)
    strayTokens -= unreportedTokens - outputTokens
    const rest = { ...usage, outputTokens }
    return totalTokens(rest) === 0 ? [] : { ...row, usage: rest, metering: 'run-total' as const }
  })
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
export function settleRunTotals(recorded: RequestSighting[]): RequestSighting[] {
  if (!recorded.some((row) => row.metering === 'output-only' || isTotal(row))) return recorded
  const requests = withoutRepeats(recorded)
  const endOf = ({ atMs, locator }: RequestSighting): string => `${atMs} ${locator}`
  const ends = groupBy(requests.filter(isTotal), endOf)
  const counted: Counted = { totals: new Map(), outputSince: new Map() }
  return requests.flatMap((row) => {
    const { model, metering } = row
    const usage = row.usage ?? NO_USAGE
    if (isTotal(row)) {
      const rows = ends.get(endOf(row)) ?? []
      return row === rows[0] ? settleRun(counted, rows) : []
    }
    if (metering === 'output-only')
      counted.outputSince.set(model, takeOutput(counted, model) + usage.outputTokens)
    // Release 0.1.0 stored the run's share, and not the total.
    if (metering === 'run-total') {
      const run = { ...usage, outputTokens: usage.outputTokens + takeOutput(counted, model) }
      counted.totals.set(model, addUsage(counted.totals.get(model) ?? NO_USAGE, run))
    }
    return row
  })
}
