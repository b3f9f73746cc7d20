import { MARK_KINDS } from '@tidemark/contract/pages/enums'
import type { LaneView } from '@tidemark/contract/pages/session'
import { formatCount } from '@tidemark/contract/words/format'
import { type ReactNode, use } from 'react'
import { useIsPrivate } from '../../../privacy/privacy.ts'
import { useChangeSearch } from '../../../url/filter.ts'
import { HasText } from '../route.tsx'
import { atEntry, type SessionSearch } from '../search.ts'
import { gatherMarks, MARK_WIDTH_PX, type MarkGroup } from './gather-marks.ts'
import { MARK_NAMES, MarkShape } from './mark-shape.tsx'
import type { XScale } from './scales.ts'

const ROW_PX = 14

/** A row for each kind of mark. The keyboard meets them through the plot's cursor. */
export function MarkTrack({ lane, x }: { lane: LaneView; x: XScale }): ReactNode {
  const changeSearch = useChangeSearch<SessionSearch>()
  const isPrivate = useIsPrivate()
  const hasText = use(HasText)
  const rows = MARK_KINDS.map((kind) => lane.marks.filter((mark) => mark.kind === kind)).filter(
    (marks) => marks.length > 0,
  )
  if (rows.length === 0) return null
  const describe = ({ first, count }: MarkGroup): string =>
    MARK_NAMES[first.kind] +
    (first.label && !isPrivate ? `: ${first.label}` : '') +
    (count > 1 ? ` (and ${formatCount(count - 1)} more)` : '')
  return (
    <svg aria-hidden height={rows.length * ROW_PX} className="mt-1 block w-full overflow-visible">
      {rows.map((marks, row) =>
        gatherMarks(marks, x).map((group, slot) => (
          <g
            // Groups re-form at every step of a zoom; keyed by slot, their elements only move.
            key={slot}
            transform={`translate(${group.px} ${(row + 0.5) * ROW_PX})`}
            data-hint={describe(group)}
            onClick={() => hasText && changeSearch(atEntry(lane.lane, group.first.entryIndex))}
            className={hasText ? 'cursor-pointer' : undefined}
          >
            <circle r={MARK_WIDTH_PX - 2} className="fill-transparent hover:fill-rest/30" />
            <g className="pointer-events-none">
              <MarkShape kind={group.first.kind} />
            </g>
          </g>
        )),
      )}
    </svg>
  )
}
