import type { LaneView } from '@tidemark/contract/pages/session'
import { formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { TRIGGER_LABELS, TriggerShape } from '../../../components/trigger-mark.tsx'
import { useChangeSearch } from '../../../url/filter.ts'
import type { LaneRound } from '../rounds/listed-rounds.ts'
import type { SessionSearch } from '../search.ts'
import { placeLabels } from './round-labels.ts'
import type { LayerProps } from './sawtooth.tsx'
import type { XScale } from './scales.ts'
import { isInRange } from './zoom.ts'

type Open = { openRound: LaneRound | undefined }

function describeDrop({ contextBeforeTokens, contextAfterTokens }: LaneRound): string {
  return `${formatTokens(contextBeforeTokens)} → ${formatTokens(contextAfterTokens)}`
}

function strokeOf(round: LaneRound, openRound: LaneRound | undefined): string {
  return round === openRound ? 'stroke-round' : 'stroke-round/30'
}

/** The numbered marks above the plot. They are for the pointer: the lines below have the same links. */
export function RoundTrack({ lane, x, openRound }: { lane: LaneView; x: XScale } & Open): ReactNode {
  const changeSearch = useChangeSearch<SessionSearch>()
  const rounds = lane.rounds.filter((round) => isInRange(x.range, round.requestsBefore))
  const isOnly = lane.rounds.length === 1 && lane.rounds[0]?.roundNumber === 1
  const labels = placeLabels(
    rounds.map((round) => x.toPx(round.requestsBefore)),
    x.widthPx,
  )
  return (
    <svg aria-hidden className="block h-8 w-full overflow-visible">
      {rounds.map((round, index) => {
        const label = labels[index]
        return (
          <g
            key={round.recordId}
            transform={`translate(${x.toPx(round.requestsBefore)} 8)`}
            data-hint={`Round ${round.roundNumber}, ${TRIGGER_LABELS[round.trigger].toLowerCase()}: ${describeDrop(round)}`}
            onClick={() => changeSearch({ round: round.recordId, lane: undefined })}
            className="group cursor-pointer"
          >
            <path d="M0,0V24" className={strokeOf(round, openRound)} />
            <circle
              r={9}
              className={round === openRound ? 'fill-round/20' : 'fill-transparent group-hover:fill-round/20'}
            />
            <TriggerShape trigger={round.trigger} x={0} y={0} radius={5} />
            {label && (
              <g
                transform={`translate(${label.side === 'right' ? 11 : -11})`}
                textAnchor={label.side === 'right' ? 'start' : 'end'}
              >
                <text y={4} className="fill-round font-semibold">
                  {label.detail === 'number'
                    ? round.roundNumber
                    : isOnly
                      ? 'Compacted'
                      : `Round ${round.roundNumber}`}
                </text>
                {label.detail === 'figures' && (
                  <text y={19} className="fill-ink normal-nums">
                    {describeDrop(round)}
                  </text>
                )}
              </g>
            )}
          </g>
        )
      })}
    </svg>
  )
}

/** A vertical line from each round's mark to its drop. */
export function RoundRules({ lane, x, y, openRound }: LayerProps & Open): ReactNode {
  return lane.rounds.map((round) => (
    <path
      key={round.recordId}
      d={`M${x.toPx(round.requestsBefore)},0V${y.heightPx}`}
      className={strokeOf(round, openRound)}
    />
  ))
}
