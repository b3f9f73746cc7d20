import { countOf } from '@tidemark/contract/format'
import type { ListedSession, SessionList } from '@tidemark/contract/sessions'
import type { ReactNode } from 'react'
import { useApi } from '../../api/use-api.ts'
import { Sparkline } from '../../charts/sparkline.tsx'
import { Card } from '../../components/card.tsx'
import { Figure } from '../../components/figure.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { SessionCell } from '../../components/session-cell.tsx'
import { Loaded } from '../../components/states.tsx'
import { useFilter } from '../../url/filter.ts'
import { AdviceLine } from '../session/live/advice-line.tsx'
import { useOverview } from './use-overview.ts'

const HEIGHT = 272
const MOST_SHOWN = 3

export function LiveSection(): ReactNode {
  const query = useOverview()
  const liveCount = query.data?.live.length ?? 0
  return (
    <Card
      title="Live sessions"
      actions={
        liveCount > MOST_SHOWN && (
          <FigureLink to="/sessions" search={{ live: true }}>
            See all {liveCount}
          </FigureLink>
        )
      }
    >
      <Loaded query={query} what="the live sessions" height={HEIGHT}>
        {({ live }) =>
          live.length === 0 ? <Latest /> : <SessionItems sessions={live.slice(0, MOST_SHOWN)} />
        }
      </Loaded>
    </Card>
  )
}

function Latest(): ReactNode {
  const query = useApi<SessionList>('sessions', { ...useFilter(), minRequests: 1, limit: MOST_SHOWN })
  return (
    <>
      <p className="-mt-3 mb-2 text-xs text-muted">None now. These ended last.</p>
      <Loaded query={query} what="the latest sessions" height={HEIGHT - 12}>
        {({ items }) => <SessionItems sessions={items} />}
      </Loaded>
    </>
  )
}

function SessionItems({ sessions }: { sessions: ListedSession[] }): ReactNode {
  return (
    <ul>
      {sessions.map((session) => (
        <SessionItem key={`${session.agent} ${session.sessionId}`} session={session} />
      ))}
    </ul>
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
      {session.isLive && session.lastContextTokens !== null && <AdviceLine session={session} />}
    </li>
  )
}
