import { useQuery, type UseQueryResult } from '@tanstack/react-query'
import { useParams } from '@tanstack/react-router'
import { countOf, formatCount } from '@tidemark/contract/format'
import type { Loss, RoundLedger } from '@tidemark/contract/memory'
import { describeUnjudged, HABITS, NOTHING_LOST, totalOf } from '@tidemark/contract/memory-words'
import type { ReactNode } from 'react'
import { apiQuery } from '../../../api/use-api.ts'
import { Explain } from '../../../components/explain.tsx'
import { FigureLink } from '../../../components/figure-link.tsx'
import { Loaded } from '../../../components/states.tsx'
import { ConsequenceList, REPEATS_NOTE, RepeatsTable } from '../../../ledger/consequences.tsx'
import { FATES, FateBar } from '../../../ledger/fate-marks.tsx'
import { Quotation, QuotedText } from '../../../ledger/quotation.tsx'
import { SESSION_ROUTE, useSessionPath } from '../route.tsx'
import type { LaneRound } from './lane-round.ts'

function useLedger({ lane, roundNumber, isInherited }: LaneRound): UseQueryResult<RoundLedger> {
  return useQuery({
    ...apiQuery<RoundLedger>(`${useSessionPath()}/ledger`, { lane, roundNumber }),
    enabled: !isInherited,
  })
}

function LeadingLoss({ loss }: { loss: Loss }): ReactNode {
  const { habit, remnant } = loss
  return (
    <Quotation quoted={loss} isOnPage>
      {remnant && (
        <details className="text-xs text-muted">
          <summary className="w-fit rounded-xs leading-6 marker:text-rest">
            The closest that the summary comes
          </summary>
          <QuotedText text={remnant} />
        </details>
      )}
      {habit && (
        <p className="text-xs text-muted">
          <span className="text-ink">{HABITS[habit].name}.</span> {HABITS[habit].advice}
        </p>
      )}
    </Quotation>
  )
}

function Ledger({
  round: { lane, roundNumber },
  ledger,
}: {
  round: LaneRound
  ledger: RoundLedger
}): ReactNode {
  const { agent, sessionId } = useParams({ from: SESSION_ROUTE })
  const { unknown, factCount, tally, losses } = ledger
  const search = { agent, session: sessionId, lane, roundNumber }
  return (
    <>
      <div className="grid gap-2 border-t py-3">
        {unknown === null ? <FateBar tally={tally} /> : <p className="text-muted">Unknown. {unknown}</p>}
        {factCount > 0 && (
          <p className="flex flex-wrap gap-x-4">
            <FigureLink to="/facts" search={search}>
              {countOf(factCount, 'fact')}
            </FigureLink>
            {unknown === null &&
              FATES.map((fate) => (
                <FigureLink key={fate} to="/facts" search={{ ...search, fate }}>
                  ~{formatCount(tally[fate])} {fate}
                </FigureLink>
              ))}
            {unknown === null && factCount > totalOf(tally) && (
              <span className="text-muted">{describeUnjudged(factCount - totalOf(tally))}</span>
            )}
          </p>
        )}
      </div>
      {unknown === null && losses.length === 0 && (
        <p className="border-t py-3 font-semibold">{NOTHING_LOST}</p>
      )}
      <ol aria-label="Leading losses" className="empty:hidden">
        {losses.map((loss, index) => (
          <LeadingLoss key={index} loss={loss} />
        ))}
      </ol>
    </>
  )
}

export function RoundLosses({ round }: { round: LaneRound }): ReactNode {
  const query = useLedger(round)
  return (
    <div className="min-w-0">
      <h3 className="mb-2 h-4 text-xs text-muted">
        What it left out
        <Explain topic="fates" />
      </h3>
      {round.isInherited ? (
        <p className="border-t py-2 text-muted">
          The session that this one forked from shows what this round lost.
        </p>
      ) : (
        <Loaded query={query} what="the losses" height={480}>
          {(ledger) => <Ledger round={round} ledger={ledger} />}
        </Loaded>
      )}
    </div>
  )
}

export function RoundConsequences({ round }: { round: LaneRound }): ReactNode {
  const { consequences = [], repeats = [] } = useLedger(round).data ?? {}
  const rereads = consequences.filter(({ kind }) => kind === 'read-again')
  if (consequences.length === 0) return null
  return (
    <div className="mt-6">
      <h3 className="font-semibold">
        What was done twice
        <Explain topic="consequences" />
      </h3>
      <p className="mt-1 mb-4 max-w-3xl text-xs text-muted">{REPEATS_NOTE}</p>
      <RepeatsTable repeats={repeats.filter(({ count }) => count > 0)} />
      <ConsequenceList consequences={consequences.filter(({ kind }) => kind !== 'read-again')} isOnPage />
      {rereads.length > 0 && (
        <details className="border-t">
          <summary className="rounded-xs py-2 marker:text-rest">
            {countOf(rereads.length, 'file')} read again
          </summary>
          <ConsequenceList consequences={rereads} isOnPage />
        </details>
      )}
    </div>
  )
}
