import type { LaneView, Segment } from '@tidemark/contract/pages/session'
import { countOf, formatCount, formatTokens } from '@tidemark/contract/words/format'
import { formatTimes } from '@tidemark/contract/words/session'
import type { ReactNode } from 'react'
import { Card } from '../../components/card.tsx'
import { Figure } from '../../components/figure.tsx'
import { MAIN_LANE } from './lanes/lane-name.ts'

/** The strip spans all that ever entered the context, and each generation is a step lower than the last. */
export function GenerationsCard({ lane, name }: { lane: LaneView; name: string }): ReactNode {
  const isMain = lane.lane === MAIN_LANE
  const deepest = Math.max(1, lane.segments[0]?.generation ?? 0)
  return (
    <Card title="Still word for word" note={!isMain && name}>
      {lane.verbatimShare === null ? (
        <p className="text-muted">
          Unknown: the requests before the first compaction are not in this transcript.
        </p>
      ) : (
        <div className="grid items-end gap-x-12 gap-y-4 md:grid-cols-[12rem_minmax(0,1fr)]">
          <p className="text-muted">
            <span className="block text-3xl font-semibold tracking-tight text-ink">
              <Figure value={lane.verbatimShare} unit="share" isEstimated />
            </span>
            of this {isMain ? 'session' : 'subagent'}; the rest is summarised
          </p>
          <ol aria-label="Stretches between compactions" className="flex gap-px overflow-hidden">
            {lane.segments.map((segment, index) => (
              <SegmentBar key={segment.generation} segment={segment} number={index + 1} deepest={deepest} />
            ))}
          </ol>
        </div>
      )}
    </Card>
  )
}

type SegmentBarProps = { segment: Segment; number: number; deepest: number }

function SegmentBar({ segment, number, deepest }: SegmentBarProps): ReactNode {
  const { generation, addedTokens, requestCount } = segment
  const isCurrent = generation === 0
  const depth = isCurrent ? 'word for word' : `summarised ${formatTimes(generation)}`
  const description = `About ${formatTokens(addedTokens)} tokens from ${countOf(requestCount, 'request')}, ${depth}.`
  return (
    <li
      aria-label={description}
      data-hint={description}
      className="@container min-w-px basis-0"
      style={{ flexGrow: Math.max(1, addedTokens) }}
    >
      <div aria-hidden className="text-xs whitespace-nowrap tabular-nums">
        <div className="flex h-12 items-end">
          <div
            className={`grow rounded-t-sm ${isCurrent ? 'bg-context' : 'border-t-2 border-round bg-round/20'}`}
            style={{ height: `${100 - (generation / deepest) * (deepest === 1 ? 50 : 80)}%` }}
          />
        </div>
        <div className={`mt-1 h-4 font-semibold ${isCurrent ? 'text-context' : 'text-round'}`}>
          {(isCurrent || number === 1) && (
            <span className="hidden @min-[6rem]:inline">{isCurrent ? 'Word for word' : 'Summarised '}</span>
          )}
          {isCurrent ? (
            <span className="hidden @min-[1.75rem]:@max-[6rem]:inline">Now</span>
          ) : (
            <span className="hidden @min-[2rem]:inline">{formatCount(generation)}×</span>
          )}
        </div>
      </div>
    </li>
  )
}
