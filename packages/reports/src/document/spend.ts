/** The sections that show the Cost page's groupings of spend. */
import type { Period } from '@tidemark/contract/v1/common'
import type { Cost } from '@tidemark/contract/pages/cost'
import type { Overview } from '@tidemark/contract/pages/overview'
import type { SpendRow } from '@tidemark/contract/pages/spend'
import type { Grouping } from '@tidemark/contract/v1/enums'
import {
  countOf,
  formatCount,
  formatMoney,
  formatShare,
  formatTokens,
  shownUsd,
} from '@tidemark/contract/words/format'
import {
  GROUPING_WORDS,
  groupHeader,
  isPeriod,
  periodName,
  pullRequestName,
} from '@tidemark/contract/words/spend'
import { HOUR_MS } from '../dates.ts'
import { nameModel } from './names.ts'
import { type Bars, type DayChart, type Label, moneyBar, present, type Section } from './outline.ts'

/** Every row of a grouping: the latest or costliest first, and what has no key last. */
export type ListRows = (by: Grouping) => SpendRow[]

const MOST_ROWS = { period: 12, model: 8, work: 5 }

type Table = { bars: Bars; note: string | false }

function tabulate(
  by: Grouping,
  rows: SpendRow[],
  most: number,
  nameOf: (key: string, row: SpendRow) => Label,
): Table {
  const named = rows.filter(({ key }) => key !== null)
  const isInferred = by === 'pull-request'
  const bars = [...named.slice(0, most), ...rows.filter(({ key }) => key === null)].map((row) => {
    const { key, roundCount, inferredShare, spend } = row
    const inferred = isInferred ? [key === null ? '' : formatShare(inferredShare)] : []
    // The rest is often most of the spend, and would leave the other bars no room.
    const bar = moneyBar(
      key === null ? GROUPING_WORDS[by].none : nameOf(key, row),
      [...inferred, formatCount(roundCount)],
      spend,
    )
    return key === null ? { ...bar, size: null } : bar
  })
  const headers = [groupHeader(by), ...(isInferred ? ['Inferred'] : []), 'Compactions', 'Spend']
  const { noun } = GROUPING_WORDS[by]
  const all = countOf(named.length, noun, by === 'branch' ? 'branches' : undefined)
  return {
    bars: { type: 'bars', headers, color: 'rest', bars },
    note: named.length > most && `The ${most} ${isPeriod(by) ? 'latest' : 'costliest'} of ${all}.`,
  }
}

/** The shortest of which a table holds the whole period. */
function choosePeriod(period: Period): Grouping {
  const dayCount = period ? (Date.parse(period.to) - Date.parse(period.from)) / (24 * HOUR_MS) : 0
  return dayCount <= 7 ? 'day' : dayCount <= 63 ? 'week' : 'month'
}

export function spendSection(
  cost: Cost,
  { days }: Overview,
  listRows: ListRows,
  withNames: boolean,
): Section {
  const { headlines, period, missingOutput } = cost
  const byDay: DayChart = {
    type: 'days',
    title: 'Spend by day',
    unit: 'usd',
    series: [{ label: 'At list price', color: 'rest' }],
    days: days.map(({ day, spend }) => ({ day, values: [shownUsd(spend) ?? 0] })),
  }
  const by = choosePeriod(period)
  const periods = tabulate(by, listRows(by), MOST_ROWS.period, (key) => periodName(by, key))
  const models = tabulate('model', listRows('model'), MOST_ROWS.model, (key) => nameModel(key, withNames))
  const isSpread = periods.bars.bars.length > 1
  return {
    title: 'Where the money went',
    finding: headlines.usd.spend,
    blocks: [
      ...(isSpread && days.some(({ spend }) => spend.usd) ? [byDay] : []),
      ...(isSpread ? [periods.bars] : []),
      ...(models.bars.bars.length > 0 ? [models.bars] : []),
    ],
    notes: present(
      periods.note,
      models.note,
      cost.spend.isPartial && 'The spend leaves out what has no price or no record.',
      missingOutput.requestCount > 0 &&
        `Not in the spend: ~${formatTokens(missingOutput.tokens)} output tokens, worth ${formatMoney(missingOutput.cost)}, that an older client did not record.`,
    ),
  }
}

/** Every row is a name, so this is only for a document with names. */
export function workSection(listRows: ListRows, projectLabels: Map<string, string>): Section | null {
  const labelOf = (project: string): string => projectLabels.get(project) ?? project
  const namers: [Grouping, (key: string, row: SpendRow) => string][] = [
    ['repository', labelOf],
    ['branch', (key, { repository }) => (repository === null ? key : `${key} in ${labelOf(repository)}`)],
    ['pull-request', pullRequestName],
  ]
  const tables = namers.flatMap(([by, nameOf]) => {
    const rows = listRows(by)
    if (rows.every(({ key }) => key === null)) return []
    return { by, ...tabulate(by, rows, MOST_ROWS.work, (key, row) => ({ name: nameOf(key, row) })) }
  })
  if (tables.length === 0) return null
  return {
    title: 'The costliest pieces of work',
    blocks: tables.map(({ bars }) => bars),
    notes: tables.flatMap(({ by, note }) => present(note, by === 'pull-request' && GROUPING_WORDS[by].note)),
  }
}
