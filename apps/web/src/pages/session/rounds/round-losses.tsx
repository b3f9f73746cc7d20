import { type UseQueryResult } from '@tanstack/react-query'
import { useParams } from '@tanstack/react-router'
import type { Loss, RoundLossList } from '@tidemark/contract/pages/memory'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import {
  describeKeptList,
  describeMessages,
  LOSSES_TITLE,
  nameLoss,
  WHAT_WAS_CHECKED,
} from '@tidemark/contract/words/memory'
import { type ReactNode, useState } from 'react'
import { Command } from '../../../components/command.tsx'
import { Explain } from '../../../components/explain.tsx'
import { FigureLink } from '../../../components/figure-link.tsx'
import { Fold } from '../../../components/fold.tsx'
import { Loaded } from '../../../components/states.tsx'
import { useIsPrivate } from '../../../privacy/privacy.ts'
import { ConsequenceList } from '../../../quotations/consequences.tsx'
import { Quotation } from '../../../quotations/quotation.tsx'
import { SESSION_ROUTE, useSessionPart } from '../route.tsx'
import type { LaneRound } from './listed-rounds.ts'

function useRoundLosses({ lane, roundNumber, isInherited }: LaneRound): UseQueryResult<RoundLossList> {
  return useSessionPart<RoundLossList>('ledger', { lane, roundNumber }, !isInherited)
}

const UNFOLDED_COUNT = 4

function PinOffer({ command }: { command: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false)
  return (
    <>
      <button type="button" className="link" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        Pin it
      </button>
      {isOpen && (
        <div className="mt-1 grid w-full gap-2 leading-4 text-ink">
          <Command command={command} />
          <p className="text-muted">
            Pin it only if it still holds. Every session of this project then gets it.
          </p>
        </div>
      )}
    </>
  )
}

function LossList({ label, losses }: { label: string; losses: Loss[] }): ReactNode {
  const isPrivate = useIsPrivate()
  return (
    <ol aria-label={label} className="empty:hidden">
      {losses.map((loss, index) => (
        <Quotation key={index} quoted={loss} label={nameLoss(loss)} isOnPage>
          {loss.pinCommand !== null && !isPrivate && <PinOffer command={loss.pinCommand} />}
        </Quotation>
      ))}
    </ol>
  )
}

type LossDetailsProps = { round: LaneRound; found: RoundLossList }

function LossDetails({ round: { lane, roundNumber }, found }: LossDetailsProps): ReactNode {
  const { agent, sessionId } = useParams({ from: SESSION_ROUTE })
  const { unknown, isByKeptList, messages, losses } = found
  if (unknown !== null && !isByKeptList) return <p className="border-t py-3 text-muted">Unknown. {unknown}</p>
  const folded = losses.slice(UNFOLDED_COUNT)
  return (
    <>
      <p className="border-t py-3">{(isByKeptList ? describeKeptList : describeMessages)(messages)}</p>
      <LossList label={LOSSES_TITLE} losses={losses.slice(0, UNFOLDED_COUNT)} />
      {folded.length > 0 && (
        <Fold title={`${formatCount(folded.length)} more`} className="border-t">
          <LossList label="More" losses={folded} />
        </Fold>
      )}
      <p className="border-t py-3 text-xs leading-6 text-muted">
        {isByKeptList ? (
          `${unknown} What else it dropped is unknown.`
        ) : (
          <>
            {WHAT_WAS_CHECKED}{' '}
            <FigureLink
              to="/facts"
              search={{ agent, session: sessionId, lane, roundNumber, fate: 'dropped' }}
            >
              See the files, errors and reasons that it dropped too
            </FigureLink>
          </>
        )}
      </p>
    </>
  )
}

export function RoundLosses({ round }: { round: LaneRound }): ReactNode {
  const query = useRoundLosses(round)
  return (
    <div className="min-w-0">
      <h3 className="mb-2 h-5 font-semibold">
        {LOSSES_TITLE}
        <Explain topic="fates" />
      </h3>
      {round.isInherited ? (
        <p className="border-t py-2 text-muted">
          The session that this one forked from shows what was dropped.
        </p>
      ) : (
        <Loaded query={query} what="the losses" height={480}>
          {(found) => <LossDetails round={round} found={found} />}
        </Loaded>
      )}
    </div>
  )
}

export function RoundConsequences({ round }: { round: LaneRound }): ReactNode {
  const { consequences = [] } = useRoundLosses(round).data ?? {}
  const rereads = consequences.filter(({ kind }) => kind === 'read-again')
  if (consequences.length === 0) return null
  return (
    <div className="mt-6">
      <h3 className="font-semibold">
        What was done twice
        <Explain topic="consequences" />
      </h3>
      <p className="mt-1 mb-2 text-xs text-muted">
        This also happens without a compaction, so it is no proof of a cause.
      </p>
      <ConsequenceList consequences={consequences.filter(({ kind }) => kind !== 'read-again')} />
      {rereads.length > 0 && (
        <Fold title={`${countOf(rereads.length, 'file')} re-read, but not to edit`} className="border-t">
          <ConsequenceList consequences={rereads} />
        </Fold>
      )}
    </div>
  )
}
