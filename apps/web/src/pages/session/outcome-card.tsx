import type { Evidence, SessionView } from '@tidemark/contract/pages/session'
import { OUTCOMES, type Outcome } from '@tidemark/contract/v1/enums'
import { formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Card } from '../../components/card.tsx'
import { FoldedCard } from '../../components/fold.tsx'
import { RUNGS } from '../../components/outcome-badge.tsx'
import { useMask } from '../../privacy/privacy.ts'
import { MAIN_LANE, useLaneName } from './lanes/lane-name.ts'
import { ViewLink } from './route.tsx'
import { atEntry } from './search.ts'

export function OutcomeCard({ view }: { view: SessionView }): ReactNode {
  const { outcome, unknown } = view.session
  const nameOf = useLaneName(view.lanes)
  if (view.elsewhere)
    return (
      <Card title="Outcome">{outcome === null ? `Unknown. ${unknown.outcome}` : RUNGS[outcome].meaning}</Card>
    )
  return (
    <FoldedCard title="Outcome" gist={outcome === null ? 'Unknown' : RUNGS[outcome].meaning}>
      {outcome === null ? (
        <p className="text-muted">Unknown: {unknown.outcome ?? 'not analysed yet'}.</p>
      ) : (
        <dl>
          {OUTCOMES.slice(1)
            .toReversed()
            .map((rung) => (
              <Rung
                key={rung}
                rung={rung}
                evidence={view.evidence.filter((piece) => piece.rung === rung)}
                nameOf={nameOf}
                isShipped={outcome === 'shipped'}
              />
            ))}
        </dl>
      )}
    </FoldedCard>
  )
}

type RungProps = { rung: Outcome; evidence: Evidence[]; nameOf: (lane: string) => string; isShipped: boolean }

function Rung({ rung, evidence, nameOf, isShipped }: RungProps): ReactNode {
  const mask = useMask()
  const { label, meaning } = RUNGS[rung]
  return (
    <div className="grid grid-cols-[5.5rem_minmax(0,1fr)] gap-x-4 border-t py-1 last:pb-0 md:grid-cols-[12rem_minmax(0,1fr)] md:gap-x-12">
      <dt className={`py-1 ${evidence.length > 0 ? 'font-semibold' : 'text-muted'}`}>{label}</dt>
      <dd>
        {evidence.length === 0 && (
          <p className="py-1 text-muted">
            {isShipped && rung === 'committed'
              ? 'Counted, since it shipped. No commit of its own was seen.'
              : 'No evidence'}
          </p>
        )}
        {evidence.map((piece) => (
          <ViewLink
            key={`${piece.lane} ${piece.entryIndex}`}
            change={atEntry(piece.lane, piece.entryIndex)}
            className="group flex items-baseline justify-between gap-x-4 rounded-xs py-1 max-sm:flex-wrap"
          >
            <span className="link truncate group-hover:text-context">{mask(piece.label, meaning)}</span>
            {piece.requestsBefore > 0 && (
              <span className="max-w-full shrink-0 truncate text-xs text-muted tabular-nums max-sm:basis-full sm:max-w-1/2">
                {piece.lane === MAIN_LANE ? 'Request' : `${nameOf(piece.lane)}, request`}{' '}
                {formatCount(piece.requestsBefore)}
              </span>
            )}
          </ViewLink>
        ))}
      </dd>
    </div>
  )
}
