import type { SessionView } from '@tidemark/contract/pages/session'
import type { Trigger } from '@tidemark/contract/v1/enums'
import { formatMoney, formatTokens, shownUsd } from '@tidemark/contract/words/format'
import { describeDropped, describeSequel } from '@tidemark/contract/words/session'
import type { ReactNode } from 'react'
import { Card } from '../../../components/card.tsx'
import { formatDateTime } from '../../../components/dates.ts'
import { Explain } from '../../../components/explain.tsx'
import { MAIN_LANE, useLaneName } from '../lanes/lane-name.ts'
import { ViewLink } from '../route.tsx'
import { type LaneRound, type ListedRounds, nameRound } from './listed-rounds.ts'

const CAUSES: Record<Trigger, string> = { auto: 'Automatic', manual: 'Manual', unknown: 'Compacted' }

/** Why a round came and what it cost. */
export function describeOccasion({ trigger, contextBeforeTokens, bill, isInherited }: LaneRound): string {
  const size = contextBeforeTokens === null ? '' : ` at ${formatTokens(contextBeforeTokens)} tokens`
  if (isInherited) return `${CAUSES[trigger]}${size}, before the fork.`
  const cost =
    shownUsd(bill) === null ? 'unknown' : `${bill.isPartial ? 'at least ' : ''}${formatMoney(bill)}`
  return `${CAUSES[trigger]}${size}, cost ${cost}.`
}

function Findings({ round, view: { lanes, elsewhere } }: { round: LaneRound; view: SessionView }): ReactNode {
  const { check, isInherited, requestsBefore } = round
  if (isInherited) return 'The original session shows what it dropped.'
  if (check === null)
    return elsewhere ? 'Its machine has yet to sync what it dropped.' : 'It is still being analysed.'
  const requestCount = lanes.find(({ lane }) => lane === round.lane)?.contextTokens.length ?? 0
  return (
    <>
      {describeDropped(check, round.lane !== MAIN_LANE, elsewhere?.isYours)}{' '}
      <span className={`block ${check.failedAgainCount > 0 ? 'text-failure' : 'text-muted'}`}>
        {describeSequel(check, requestsBefore < requestCount)}
      </span>
    </>
  )
}

/** One plain line for each round. */
export function RoundLines({ view, rounds }: { view: SessionView; rounds: ListedRounds }): ReactNode {
  const { lanes, elsewhere } = view
  const { all, shown, open, showAllButton } = rounds
  const nameOf = useLaneName(lanes)
  const canPin =
    !elsewhere && all.some(({ lane, check }) => lane === MAIN_LANE && check?.messages.missingCount)
  return (
    <Card
      title="Did it hurt?"
      actions={
        <>
          {canPin && <p>Open a compaction to pin what still holds.</p>}
          {showAllButton}
        </>
      }
    >
      <ol>
        {shown.map((round) => (
          <li
            key={`${round.lane} ${round.recordId}`}
            className={`grid gap-x-6 border-t py-2 md:grid-cols-[9rem_minmax(0,1fr)] ${round === open ? 'bg-round/5' : ''}`}
          >
            <div className="flex min-w-0 flex-wrap items-baseline gap-x-4 md:block">
              <ViewLink
                change={{ round: round.recordId, lane: undefined }}
                className="link font-semibold text-round"
              >
                {nameRound(round, all)}
              </ViewLink>
              {round.lane !== MAIN_LANE && (
                <p className="truncate text-xs text-muted">{nameOf(round.lane)}</p>
              )}
              {round.at && <p className="text-xs text-muted tabular-nums">{formatDateTime(round.at)}</p>}
            </div>
            <p>
              {describeOccasion(round)} <Findings round={round} view={view} />
            </p>
          </li>
        ))}
      </ol>
      <p className="border-t pt-2 text-xs text-muted">
        {shown.length < all.length && 'Those with most harm are shown. '}
        {all.some(({ check }) => check?.isReadable) &&
          `Messages${elsewhere ? '' : ', commands and tasks'} are checked by matching words, which can miss a loss. `}
        Re-reading to edit is not counted.
        <Explain topic="fates" />
      </p>
    </Card>
  )
}
