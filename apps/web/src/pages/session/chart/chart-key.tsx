import { MARK_KINDS } from '@tidemark/contract/pages/enums'
import type { LaneView } from '@tidemark/contract/pages/session'
import { TRIGGERS } from '@tidemark/contract/v1/enums'
import { countOf } from '@tidemark/contract/words/format'
import { type ReactNode, use } from 'react'
import { COLORS } from '../../../charts/chart-style.ts'
import { Legend, Swatch } from '../../../components/legend.tsx'
import { TRIGGER_LABELS, TriggerShape } from '../../../components/trigger-mark.tsx'
import { HasText } from '../route.tsx'
import { MarkIcon } from './mark-shape.tsx'

export const KEYS_HELP_ID = 'chart-keys'

/** What the marks on this lane mean, and the chart's keys while it has the focus. */
export function ChartKey({ lane, children }: { lane: LaneView; children: ReactNode }): ReactNode {
  const items = [
    ...TRIGGERS.map((trigger) => ({
      count: lane.rounds.filter((round) => round.trigger === trigger).length,
      noun: `${TRIGGER_LABELS[trigger].toLowerCase()} compaction`,
      mark: (
        <svg aria-hidden width={12} height={12}>
          <TriggerShape trigger={trigger} x={6} y={6} />
        </svg>
      ),
    })),
    ...MARK_KINDS.map((kind) => ({
      count: lane.marks.filter((mark) => mark.kind === kind).length,
      noun: kind,
      mark: <MarkIcon kind={kind} />,
    })),
    { count: lane.inheritedRequestCount, noun: 'inherited request', mark: <Swatch color={COLORS.rest} /> },
  ].flatMap(({ count, noun, mark }) => (count > 0 ? [{ label: countOf(count, noun), mark }] : []))
  return (
    <div className="mt-2 grid gap-2 text-xs text-muted sm:ml-10">
      {items.length > 0 && <Legend items={items} />}
      {children}
      <p id={KEYS_HELP_ID} className="hidden text-ink group-has-[[role=slider]:focus-visible]/chart:block">
        ← → move (faster with Shift) · Page Up, Down: compactions · + − 0: zoom
        {use(HasText) && ' · Enter: transcript'}
      </p>
    </div>
  )
}
