import type { Compare } from '@tidemark/contract/pages/compare'
import type { Cost } from '@tidemark/contract/pages/cost'
import type { Overview } from '@tidemark/contract/pages/overview'
import type { Saving } from '@tidemark/contract/pages/savings'
import type { Changes } from '@tidemark/contract/pages/window'
import { LEAST_SAVING } from '@tidemark/contract/words/cost'
import {
  countOf,
  formatBytes,
  formatCount,
  formatMoney,
  formatShare,
  formatTokens,
} from '@tidemark/contract/words/format'
import { localDay } from '@tidemark/reports/dates'
import type { Answers } from '@tidemark/reports/report'
import { alignRows, keepOnLine } from './output.ts'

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

function describeSaving({ title, saving, evidence, remedy, paste }: Saving, index: number): string {
  const lines = [evidence, remedy, ...(paste === null ? [] : paste.split('\n').map((line) => `  ${line}`))]
  return [`  ${index + 1}. ${title}: ${formatMoney(saving)}`, ...lines.map((line) => `     ${line}`)]
    .map(keepOnLine)
    .join('\n')
}

function headingOf({ savings, carry }: Changes): string[] {
  if (savings.length > 0) return ['What to change first, and what each would have saved on its own:']
  return carry.spend.usd === null
    ? []
    : [`Nothing worth changing: no safe change would have saved ${LEAST_SAVING}.`]
}

function describeChanges(changes: Changes): string {
  const { savings, caveat, carry } = changes
  const { spend, sentTokens, rereadRate, rereadCount, readCount } = carry
  const rereads = `${formatShare(rereadRate)}: ${formatCount(rereadCount)} of ${countOf(readCount, 'file read')}`
  const figures = alignRows([
    ['Cost of re-sending', `${formatMoney(spend)} to send ${formatTokens(sentTokens)} tokens of context`],
    ['Duplicate reads', readCount === 0 ? 'no file reads to judge' : rereads],
  ])
  return [
    ...headingOf(changes),
    ...savings.map(describeSaving),
    ...(caveat === null ? [] : [`  ${caveat}`]),
    figures,
  ].join('\n')
}
