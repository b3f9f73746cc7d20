import type { WatchedSession } from '@tidemark/contract/pages/advisor'
import { countOf, formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Card } from '../../components/card.tsx'
import { Figure } from '../../components/figure.tsx'
import { SessionCell } from '../../components/session-cell.tsx'
import { Stat, Stats } from '../../components/stat.tsx'
import { Private } from '../../privacy/private.tsx'
import { Reason } from '../session/live/advice.tsx'

function Reasons({ title, reasons }: { title: string; reasons: string[] }): ReactNode {
  if (reasons.length === 0) return null
  return (
    <div>
      <h3 className="text-xs text-muted">{title}</h3>
      <ul className="mt-1 list-disc pl-4 marker:text-rest">
        {reasons.map((reason) => (
          <li key={reason} className="first-letter:uppercase">
            {reason}
          </li>
        ))}
      </ul>
    </div>
  )
}

function Counters({ session }: { session: WatchedSession }): ReactNode {
  const { count, threshold, adjustments, contextTokens, ceilingTokens, roundCount, boundaryCount } = session
  const moves = adjustments.length > 0 && <Private standIn="Adjusted">{adjustments.join(', ')}</Private>
  return (
    <Stats>
      <Stat
        label="Work done"
        note={
          <>
            {session.activity}
            {moves && <> · {moves}</>}
          </>
        }
      >
        {count}
        {threshold !== null && <span className="font-normal text-muted"> of {threshold}</span>}
      </Stat>
      <Stat
        label="Context"
        note={ceilingTokens !== null && `The limit is at ~${formatTokens(ceilingTokens)}`}
      >
        <Figure value={contextTokens} unit="tokens" />
      </Stat>
      <Stat
        label="Compactions"
        note={`${countOf(boundaryCount, 'natural pause')} ${roundCount > 0 ? 'since the last' : 'so far'}`}
      >
        {roundCount}
      </Stat>
      <Stat label="Recent calls that failed">
        {session.recentCalls.failedCount}
        <span className="font-normal text-muted"> of {session.recentCalls.count}</span>
      </Stat>
    </Stats>
  )
}

function Watched({ session }: { session: WatchedSession }): ReactNode {
  const { isDue, verdict, whyNow, quietBecause, prices } = session
  return (
    <li className="not-first:mt-4 not-first:border-t not-first:pt-4">
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2">
        <div className="min-w-56 grow">
          <SessionCell session={session} isLive />
        </div>
        <p className={`text-xl font-semibold first-letter:uppercase ${isDue ? 'text-round' : ''}`}>
          {verdict}
        </p>
      </div>
      {isDue && (
        <p className="mt-2">
          <Reason advice={session} />
        </p>
      )}
      <details className="mt-2">
        <summary className="w-fit rounded-xs text-xs text-muted">Why</summary>
        <div className="mt-2 grid gap-4">
          <Counters session={session} />
          <div className="grid gap-4 md:auto-cols-fr md:grid-flow-col md:gap-6">
            <Reasons title="Why now" reasons={whyNow} />
            <Reasons title="Why it is quiet" reasons={quietBecause} />
            <Reasons title="Price" reasons={prices === null ? [] : [prices]} />
          </div>
        </div>
      </details>
    </li>
  )
}

export function LiveSessionsCard({ live }: { live: WatchedSession[] }): ReactNode {
  return (
    <Card title="Right now">
      <ul>
        {live
          .toSorted((a, b) => Number(b.isDue) - Number(a.isDue))
          .map((session) => (
            <Watched key={`${session.agent} ${session.sessionId}`} session={session} />
          ))}
      </ul>
    </Card>
  )
}
