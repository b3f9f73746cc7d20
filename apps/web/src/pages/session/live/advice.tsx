import type { UseQueryResult } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import type { WatchedSession } from '@tidemark/contract/pages/advisor'
import type { SessionParams } from '@tidemark/contract/pages/common'
import { countOf, formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useApi } from '../../../api/use-api.ts'
import { Loaded } from '../../../components/states.tsx'
import { SESSION_ROUTE, sessionPath } from '../route.tsx'

export function useAdvice(session: SessionParams): UseQueryResult<WatchedSession> {
  return useApi<WatchedSession>(`${sessionPath(session)}/advice`)
}

export function Verdict({ advice }: { advice: WatchedSession }): ReactNode {
  const { agent, sessionId, action, verdict } = advice
  const style = `inline-block font-semibold first-letter:uppercase ${action ? 'text-round' : 'text-ink'}`
  if (action !== 'handoff') return <b className={style}>{verdict}</b>
  return (
    <Link
      to={SESSION_ROUTE}
      params={{ agent, sessionId }}
      search={{ handoff: 'open' }}
      className={`link ${style}`}
    >
      {verdict}
    </Link>
  )
}

/** The reason, and what to type in the session's own agent. */
export function Reason({ advice: { reason, action, command } }: { advice: WatchedSession }): ReactNode {
  if (command === null) return reason
  return (
    <>
      {reason} {action === 'compact' ? 'Run' : 'Copy the handoff, then run'} <code>{command}</code>.
    </>
  )
}

export function describeRoom({ ceilingTokens, isCeilingWindow, requestsLeft }: WatchedSession): string {
  if (ceilingTokens === null) return 'The limit is not known until an automatic compaction shows it.'
  const when = requestsLeft ? `, in ~${countOf(requestsLeft, 'request')}` : ''
  return `${isCeilingWindow ? 'The window is full' : 'Auto-compaction'} at ~${formatTokens(ceilingTokens)}${when}.`
}

/** The advice in two lines, for a list of live sessions. */
export function AdviceLine({ session }: { session: SessionParams }): ReactNode {
  return (
    <div className="mt-2 text-xs text-muted">
      <Loaded query={useAdvice(session)} what="the advice" height={48}>
        {(advice) => (
          <div className="rounded-md bg-wash p-2">
            <Verdict advice={advice} />
            <p>
              {advice.isDue && `${advice.reason} `}
              {describeRoom(advice)}
            </p>
          </div>
        )}
      </Loaded>
    </div>
  )
}
