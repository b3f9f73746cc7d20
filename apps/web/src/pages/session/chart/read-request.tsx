import { MARK_KINDS } from '@tidemark/contract/pages/enums'
import type { LaneView } from '@tidemark/contract/pages/session'
import { countOf, formatCount, formatShare, formatTokens } from '@tidemark/contract/words/format'
import type { Reading } from '../../../charts/chart-tooltip.tsx'
import { formatDateTime } from '../../../components/dates.ts'
import { requestIndexOf } from './gather-marks.ts'
import { MARK_NAMES, MarkIcon } from './mark-shape.tsx'
import { windowShare } from './scales.ts'

export function readRequest(lane: LaneView, index: number): Reading {
  const tokens = lane.contextTokens[index] ?? 0
  const share = windowShare(tokens, lane.limits)
  const atMs = lane.atMs[index] ?? null
  const round = lane.rounds.findLast(({ requestsBefore }) => requestsBefore === index)
  const marks = lane.marks.filter((mark) => requestIndexOf(mark) === index)
  const rows: Reading['rows'] = [{ label: 'Context', value: countOf(tokens, 'token') }]
  if (share !== null) {
    rows.push({
      label: `Of the ${formatTokens(lane.limits.windowTokens)} window`,
      value: `${lane.limits.isEstimated ? '~' : ''}${formatShare(share)}`,
    })
  }
  if (atMs !== null) rows.push({ label: 'Time', value: formatDateTime(atMs) })
  if (round) rows.push({ label: 'First after', value: `Round ${round.roundNumber}` })
  for (const kind of MARK_KINDS) {
    const count = marks.filter((mark) => mark.kind === kind).length
    if (count > 0)
      rows.push({ label: `${MARK_NAMES[kind]}s`, value: formatCount(count), mark: <MarkIcon kind={kind} /> })
  }
  return {
    title: `Request ${formatCount(index + 1)}${index < lane.inheritedRequestCount ? ', inherited' : ''}`,
    rows,
  }
}
