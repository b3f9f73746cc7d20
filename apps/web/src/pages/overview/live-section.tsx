import type { ListedSession } from '@tidemark/contract/pages/sessions'
import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Sparkline } from '../../charts/sparkline.tsx'
import { Card } from '../../components/card.tsx'
import { Figure } from '../../components/figure.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { SessionCell } from '../../components/session-cell.tsx'
import { AdviceLine } from '../session/live/advice.tsx'

/** A phone shows only the first live session. */
const MOST_SHOWN = 2

export function LiveSection({ live }: { live: ListedSession[] }): ReactNode {
  return (
    <Card
      title="Live sessions"
      actions={
        live.length > 1 && (
          <FigureLink to="/sessions" search={{ live: true }}>
            See all {live.length}
          </FigureLink>
        )
      }
    >
      <ul className="max-sm:*:not-first:hidden">
        {live.slice(0, MOST_SHOWN).map((session) => (
          <SessionItem key={`${session.agent} ${session.sessionId}`} session={session} />
        ))}
      </ul>
    </Card>
  )
}

function SessionItem({ session }: { session: ListedSession }): ReactNode {
  return (
    <li className="border-t py-2 first:border-t-0 first:pt-0 last:pb-0">
      <SessionCell
        session={session}
        isLive={session.isLive}
        detail={session.hidesRounds ? undefined : countOf(session.mainRoundCount, 'compaction')}
      />
      <div className="flex items-end justify-between gap-4">
        <Sparkline session={session} />
        <span className="text-xs whitespace-nowrap text-muted">
          <b className="text-sm font-semibold text-ink">
            <Figure value={session.lastContextTokens} unit="tokens" reason="no request yet" />
          </b>{' '}
          in context
        </span>
      </div>
      {session.lastContextTokens !== null && <AdviceLine session={session} />}
    </li>
  )
}
