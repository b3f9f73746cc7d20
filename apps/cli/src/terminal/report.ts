import type { Compare } from '@tidemark/contract/pages/compare'
import type { Cost } from '@tidemark/contract/pages/cost'
import type { Overview } from '@tidemark/contract/pages/overview'
import { countOf, formatBytes, formatCount, formatMoney, formatTokens } from '@tidemark/contract/words/format'
import { localDay } from '@tidemark/reports/dates'
import type { Answers } from '@tidemark/reports/report'
import { alignRows } from './output.ts'
import { describeChanges } from './savings.ts'

function describeSessions(found: Overview): string {
  const { period } = found
  const group = ({ sessionCount, medianBytes }: Overview['compacted']): string =>
    formatCount(sessionCount) + (medianBytes === null ? '' : `, median size ${formatBytes(medianBytes)}`)
  const rows: [string, string][] = [
    [
      'Sessions',
      `${formatCount(found.sessionCount)} of ${formatBytes(found.minBytes)} or more, ${formatCount(found.belowFloorCount)} smaller`,
    ],
    ['Compacted', group(found.compacted)],
    ['Not compacted', group(found.neverCompacted)],
  ]
  if (found.roundsUnknown.sessionCount > 0) rows.push(['Unknown', group(found.roundsUnknown)])
  if (found.automatedCount > 0)
    rows.push([
      'Automated',
      `${formatCount(found.automatedCount)} more, counted only in compactions and spend`,
    ])
  if (found.roundCount > 0)
    rows.push([
      'Compactions',
      `${formatCount(found.roundCount)}: ${formatCount(found.autoRoundCount)} auto, ${formatCount(found.manualRoundCount)} manual, ${formatCount(found.unknownRoundCount)} unknown`,
    ])
  if (period)
    rows.unshift(['Period', [period.from, period.to].map((at) => localDay(Date.parse(at))).join(' to ')])
  return `${found.headline}\n${alignRows(rows)}`
}

function describeSummarising({
  summarisingRecorded: recorded,
  summarisingEstimated: estimated,
}: Cost['total']): string {
  const known = [
    recorded.usd && `${formatMoney(recorded)} recorded`,
    estimated.usd && `${formatMoney(estimated)} estimated`,
  ].filter(Boolean)
  if (!recorded.isPartial && !estimated.isPartial) return known.join(', ') || formatMoney(recorded)
  return known.length === 0 ? 'unknown, and left out' : `${known.join(', ')}; some unknown, and left out`
}

function describeCost({ headline, spend, total, weighed, missingOutput }: Cost, unpriced: string[]): string {
  const rows: [string, string][] = [
    ['Spend', formatMoney(spend)],
    ['Compactions', formatMoney(total.bill)],
    ['  Summarising', describeSummarising(total)],
    ['  Cache rebuild', formatMoney(total.rebuild)],
    ['  Re-reading', formatMoney(total.reread)],
    ['Saved, after that cost', formatMoney(weighed.usd.net)],
  ]
  if (missingOutput.requestCount > 0) {
    const { tokens, cost: missingCost, requestCount } = missingOutput
    rows.push([
      'Not recorded',
      `~${formatTokens(tokens)} output tokens (${formatMoney(missingCost)}) in ${countOf(requestCount, 'request')}`,
    ])
  }
  if (unpriced.length > 0) rows.push(['Unpriced', unpriced.join(', ')])
  return `${headline}\n${alignRows(rows)}\n  Dollars are API list prices. They leave out what has no price or no record. ~ marks an estimate.`
}

function describeOutcomes({ headline, fair }: Compare): string {
  return fair.length === 0
    ? headline
    : `${headline}\n  This does not show a cause. "tidemark compare" gives the evidence.`
}

export function describeReport({ changes, overview, cost, compare, totals }: Answers): string {
  const spend = describeCost(cost, totals.unpricedModels)
  if (overview.sessionCount + overview.belowFloorCount === 0)
    return overview.automatedCount === 0
      ? overview.headline
      : `${overview.headline} Add --automated include for the whole report.\n\n${spend}`
  return [describeSessions(overview), describeChanges(changes), spend, describeOutcomes(compare)].join('\n\n')
}
