import { Link } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { type Titled, useProjectName, useSessionTitle } from '../privacy/privacy.ts'
import { TwoLineCell } from './table.tsx'

type SessionCellProps = {
  session: Titled & { agent: string; project: string | null }
  isLive?: boolean
  /** The record id of a round to open. */
  round?: string
  /** Text to put after the project's name. */
  detail?: string
}

const SHOWN_WORDS = 10

/** Many titles are a whole first prompt, whose opening is enough to know it by. */
function openingOf(title: string): string {
  const words = title.split(/\s+/)
  return words.length > SHOWN_WORDS ? `${words.slice(0, SHOWN_WORDS).join(' ')}…` : title
}

const LIVE_BADGE = <span className="mr-2 rounded-sm bg-context/10 px-1 font-semibold text-context">Live</span>

/** A session's title as a link, over its project. */
export function SessionCell({ session, isLive, round, detail }: SessionCellProps): ReactNode {
  const title = useSessionTitle()(session)
  const project = useProjectName()(session.project)
  const { agent, sessionId } = session
  return (
    <TwoLineCell
      detail={
        <>
          {isLive && LIVE_BADGE}
          {project}
          {detail && ` · ${detail}`}
        </>
      }
    >
      <Link
        to="/sessions/$agent/$sessionId"
        params={{ agent, sessionId }}
        search={{ round }}
        title={title}
        className="rounded-xs underline-offset-3 hover:text-context hover:underline max-sm:line-clamp-2 max-sm:wrap-anywhere sm:truncate"
      >
        {openingOf(title)}
      </Link>
    </TwoLineCell>
  )
}
