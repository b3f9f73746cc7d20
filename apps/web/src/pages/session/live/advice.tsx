import type { UseQueryResult } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import type { LiveAdvice } from '@tidemark/contract/live-advice'
import type { SessionParams } from '@tidemark/contract/session'
import type { ReactNode } from 'react'
import { useApi } from '../../../api/use-api.ts'
import { SESSION_ROUTE, sessionPath } from '../route.tsx'

const ACTIONS: Record<LiveAdvice['action'], string> = {
  run: 'Let it run',
  compact: 'Compact at the next pause',
  handoff: 'Write a handoff and start fresh',
}

export const RESTS_ON: Record<LiveAdvice['restsOn'], string> = {
  'own-data': 'From your data',
  default: 'From a default',
}

export function useAdvice(session: SessionParams): UseQueryResult<LiveAdvice> {
  return useApi<LiveAdvice>(`${sessionPath(session)}/advice`)
}

export function Action({
  advice: { action },
  session,
}: {
  advice: LiveAdvice
  session: SessionParams
}): ReactNode {
  const { agent, sessionId } = session
  if (action === 'handoff')
    return (
      <Link
        to={SESSION_ROUTE}
        params={{ agent, sessionId }}
        search={{ handoff: 'open' }}
        className="link font-semibold text-round"
      >
        {ACTIONS[action]}
      </Link>
    )
  return <b className={`font-semibold ${action === 'run' ? 'text-ink' : 'text-round'}`}>{ACTIONS[action]}</b>
}

/** Completes "requests …". */
export function untilCeiling({ ceiling }: LiveAdvice): string {
  return ceiling?.isWindow ? 'until the window is full' : 'until the next round'
}
