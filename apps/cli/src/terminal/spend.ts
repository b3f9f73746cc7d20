/** Spend by group, as a table. The name comes last, so that a long or wide one moves no figure. */
import type { SpendList, SpendRow } from '@tidemark/contract/pages/spend'
import type { Facets } from '@tidemark/contract/pages/status'
import type { Totals } from '@tidemark/contract/v1/exports'
import { capitalise } from '@tidemark/contract/words/compare'
import { formatCount, formatMoney, formatShare } from '@tidemark/contract/words/format'
import { GROUPING_WORDS, ROUNDS_UNRECORDED } from '@tidemark/contract/words/spend'
import { keepOnLine } from './output.ts'

export function describeSpend(
  { by, items }: SpendList,
  totals: Totals,
  { agents, projects }: Facets,
): string {
  if (items.length === 0) return 'No requests found.'
  const { noun, none, note } = GROUPING_WORDS[by]
  const labels = new Map(projects.map(({ project, label }) => [project, label]))
  const nameOf = ({ key, repository }: SpendRow): string => {
    if (key === null) return none
    if (by === 'agent') return agents.find(({ agent }) => agent === key)?.name ?? key
    if (by === 'repository') return labels.get(key) ?? key
    return repository === null ? key : `${key} in ${labels.get(repository) ?? repository}`
  }
  const countsOf = (row: Pick<SpendRow, 'roundCount' | 'requestCount' | 'sessionCount'>): string[] =>
    [row.roundCount, row.requestCount, row.sessionCount].map(formatCount)
  const inferred = (cell: string): string[] => (by === 'pull-request' ? [cell] : [])
  const spend = { usd: totals.costUsd, isEstimated: false, isPartial: totals.isCostPartial }
  const hidesRounds = items.some(({ roundCount }) => roundCount === null)
  const roundCount = totals.roundCount === 0 && hidesRounds ? null : totals.roundCount
  const lines = [
    ['Spend', ...inferred('Inferred'), 'Compactions', 'Requests', 'Sessions', capitalise(noun)],
    ...items.map((row) => [
      formatMoney(row.spend),
      ...inferred(row.key === null ? '' : formatShare(row.inferredShare)),
      ...countsOf(row),
      keepOnLine(nameOf(row)),
    ]),
    [formatMoney(spend), ...inferred(''), ...countsOf({ ...totals, roundCount }), 'In all'],
  ]
  const widths = lines[0]
    ?.slice(0, -1)
    .map((_, at) => lines.reduce((most, cells) => Math.max(most, cells[at]?.length ?? 0), 0))
  const table = lines.map((cells) => cells.map((cell, at) => cell.padStart(widths?.[at] ?? 0)).join('  '))
  const prices = `Dollars are API list prices${totals.isCostPartial ? ', without the requests that have no price or no recorded usage' : ''}.`
  const notes = [note, hidesRounds && `A dash under Compactions: ${ROUNDS_UNRECORDED}.`, prices]
  return [...table, '', ...notes.filter(Boolean)].join('\n')
}
