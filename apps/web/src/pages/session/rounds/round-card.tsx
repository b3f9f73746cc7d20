import type { RoundSummary } from '@tidemark/contract/pages/session'
import { type ReactNode, use, useEffect, useRef } from 'react'
import { Card } from '../../../components/card.tsx'
import { formatDateTime } from '../../../components/dates.ts'
import { Explain } from '../../../components/explain.tsx'
import { Fold } from '../../../components/fold.tsx'
import { IconButton } from '../../../components/icon-button.tsx'
import { Loaded } from '../../../components/states.tsx'
import { Private } from '../../../privacy/private.tsx'
import { useChangeSearch } from '../../../url/filter.ts'
import { FIGURES, type RoundFigure } from '../../rounds/round-figures.tsx'
import { RoundPayback } from '../cost/round-payback.tsx'
import { MAIN_LANE } from '../lanes/lane-name.ts'
import { HasText, useSessionPart, ViewLink } from '../route.tsx'
import { atEntry, type SessionSearch } from '../search.ts'
import { type LaneRound, nameRound } from './listed-rounds.ts'
import { Reattached } from './reattached.tsx'
import { describeOccasion } from './round-lines.tsx'
import { RoundConsequences, RoundLosses } from './round-losses.tsx'
import { SummarySections } from './summary-sections.tsx'

const FIGURE_GROUPS: RoundFigure[][] = [
  [FIGURES.kept, FIGURES.before, FIGURES.reported, FIGURES.after],
  [FIGURES.survived, FIGURES.segment, FIGURES.summary],
  [FIGURES.bill, FIGURES.summarising, FIGURES.rebuild, FIGURES.reread],
]

type RoundCardProps = { round: LaneRound; rounds: LaneRound[]; laneName: string }

/** The open round. It comes into view and takes the focus, wherever it was opened from. */
export function RoundCard({ round, rounds, laneName }: RoundCardProps): ReactNode {
  const { recordId } = round
  const ref = useRef<HTMLDivElement>(null)
  const changeSearch = useChangeSearch<SessionSearch>()
  const hasText = use(HasText)
  const [previous, next] = [-1, 1].map((step) => rounds[rounds.indexOf(round) + step])
  const open = (other?: LaneRound): void => changeSearch({ round: other?.recordId, lane: undefined })

  useEffect(() => {
    // After the router has put a newly opened page at its top.
    const frame = requestAnimationFrame(() => {
      if (!ref.current?.contains(document.activeElement)) ref.current?.focus({ preventScroll: true })
      ref.current?.scrollIntoView()
    })
    return () => cancelAnimationFrame(frame)
  }, [recordId])

  return (
    <div ref={ref} tabIndex={-1} className="scroll-mt-6 outline-none">
      <Card
        title={`${nameRound(round, rounds)}${round.lane === MAIN_LANE ? '' : ` of ${laneName}`}`}
        className="border-round/40"
        note={[round.at && `${formatDateTime(round.at)}.`, describeOccasion(round)].filter(Boolean).join(' ')}
        actions={
          <>
            {hasText && (
              <ViewLink change={atEntry(round.lane, round.entryIndex)} className="control">
                Show in transcript
              </ViewLink>
            )}
            <div className="flex gap-1">
              <IconButton
                icon="left"
                label="Previous compaction"
                isOff={!previous}
                onClick={() => open(previous)}
              />
              <IconButton icon="right" label="Next compaction" isOff={!next} onClick={() => open(next)} />
              <IconButton
                icon="close"
                label="Close compaction"
                onClick={() => changeSearch({ round: undefined, lane: round.lane })}
              />
            </div>
          </>
        }
      >
        {hasText ? <WithText round={round} /> : <Sizes round={round} />}
      </Card>
    </div>
  )
}

function WithText({ round }: { round: LaneRound }): ReactNode {
  const { recordId } = round
  const summary = useSessionPart<RoundSummary>('summary', { recordId })
  return (
    <>
      {round.focus && (
        <p className="mb-6 wrap-anywhere whitespace-pre-wrap">
          <span className="mb-1 block text-xs text-muted">Focus that you gave</span>{' '}
          <Private>{round.focus}</Private>
        </p>
      )}
      <div key={recordId}>
        <div className="grid items-start gap-x-12 gap-y-6 lg:grid-cols-2">
          <RoundLosses round={round} />
          <Loaded query={summary} what="the summary" height={480}>
            {(loaded) => (
              <div className="min-w-0">
                <SummarySections sections={loaded.sections} />
                <Reattached summary={loaded} />
              </div>
            )}
          </Loaded>
        </div>
        <RoundConsequences round={round} />
      </div>
      <Fold title="Sizes, cost and payback" className="mt-6 -mb-2 border-t">
        <Sizes round={round} />
      </Fold>
    </>
  )
}

function Sizes({ round }: { round: LaneRound }): ReactNode {
  return (
    <>
      <div className="mb-4 grid gap-x-12 gap-y-4 border-b py-4 sm:grid-cols-3">
        {FIGURE_GROUPS.map((figures) => (
          <dl key={figures[0]?.label}>
            {figures.map(({ label, topic, show }) => (
              <div
                key={label}
                className="flex items-baseline justify-between gap-4 text-muted first:font-semibold first:text-ink first:[&>dd]:text-xl"
              >
                <dt>
                  {label}
                  {topic && <Explain topic={topic} />}
                </dt>
                <dd className="text-ink">{show(round)}</dd>
              </div>
            ))}
          </dl>
        ))}
      </div>
      <RoundPayback round={round} />
    </>
  )
}
