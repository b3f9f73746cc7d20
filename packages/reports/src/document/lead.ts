/** The top of a document: the Overview's sample, figures and chart. */
import type { Cost } from '@tidemark/contract/pages/cost'
import type { Overview } from '@tidemark/contract/pages/overview'
import { TRIGGERS, type Trigger } from '@tidemark/contract/v1/enums'
import {
  countOf,
  formatBytes,
  formatCount,
  formatMoney,
  formatShare,
  shownUsd,
  UNKNOWN,
} from '@tidemark/contract/words/format'
import { totalOf } from '@tidemark/contract/words/memory'
import type { Block, Color, Stat } from './outline.ts'

const COLORS: Record<Trigger, Color> = { auto: 'round', manual: 'round-soft', unknown: 'rest' }
const UNPRICED = 'Unknown: unpriced or not recorded'

export function describeSample({ period, minBytes, belowFloorCount, automatedCount }: Overview): string {
  const dates = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium' })
  const uncounted = [
    belowFloorCount > 0 && `${countOf(belowFloorCount, 'session')} under ${formatBytes(minBytes)}`,
    automatedCount > 0 && countOf(automatedCount, 'automated session'),
  ].filter(Boolean)
  return [
    period && dates.formatRange(new Date(period.from), new Date(period.to)),
    uncounted.length > 0 &&
      `${uncounted.join(' and ')} left out of the count of sessions, but not of the costs`,
  ]
    .filter(Boolean)
    .join(' · ')
}

function describeDropped({ messages, unlistedMessageCount }: Overview): Stat {
  const label = 'They dropped'
  if (totalOf(messages) === 0) return { label, figure: UNKNOWN, note: 'Unknown: no summary could be checked' }
  const doubt = unlistedMessageCount > 0 ? `, and perhaps ${formatCount(unlistedMessageCount)} more` : ''
  return {
    label,
    figure: `~${formatCount(messages.dropped)}`,
    note: `of your ${countOf(totalOf(messages), 'message')}${doubt}`,
  }
}

function describeNet({ total, weighed: { usd: weighed } }: Cost): Stat {
  const subset =
    weighed.roundCount < total.roundCount
      ? `, for ${formatCount(weighed.roundCount)} of ${countOf(total.roundCount, 'compaction')}`
      : ''
  return {
    label: 'Net saving',
    figure: formatMoney(weighed.net),
    note: shownUsd(weighed.net) === null ? UNPRICED : `Cheaper later requests, less the cost${subset}`,
  }
}

export function listLead(overview: Overview, cost: Cost): Block[] {
  const { roundCount, bill, billShare, days } = overview
  if (roundCount === 0) return []
  const triggers = TRIGGERS.filter((trigger) => overview[`${trigger}RoundCount`] > 0)
  const series = triggers.map((trigger) => ({
    label: `${formatCount(overview[`${trigger}RoundCount`])} ${trigger}`,
    color: COLORS[trigger],
  }))
  const share =
    billShare === null ? 'At list price' : `~${formatShare(billShare)} of your spend, at list price`
  const stats = [
    {
      label: 'Compactions',
      figure: formatCount(roundCount),
      note: series.map(({ label }) => label).join(', '),
    },
    { label: 'They cost', figure: formatMoney(bill), note: shownUsd(bill) === null ? UNPRICED : share },
    describeNet(cost),
    describeDropped(overview),
  ]
  return [
    { type: 'stats', stats },
    {
      type: 'days',
      title: 'Compactions by day',
      unit: 'count',
      series,
      days: days.map((row) => ({
        day: row.day,
        values: triggers.map((trigger) => row[`${trigger}RoundCount`]),
      })),
    },
  ]
}
