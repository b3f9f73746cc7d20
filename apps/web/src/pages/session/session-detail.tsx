import { Link } from '@tanstack/react-router'
import type { SessionView } from '@tidemark/contract/pages/session'
import { formatDuration } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { formatDateTime } from '../../components/dates.ts'
import { Hinted, MoneyFigure, moneyOf } from '../../components/figure.tsx'
import {
  shortId,
  useIsPrivate,
  usePersonalName,
  useProjectName,
  useSessionTitle,
} from '../../privacy/privacy.ts'
import { PullRequests } from './pull-requests.tsx'
import { SESSION_ROUTE } from './route.tsx'

function Elsewhere({ machine, person, isHere }: SessionView['session']): ReactNode {
  const nameOf = usePersonalName()
  const place =
    machine && person ? `${nameOf('machine', machine)} (${nameOf('person', person)})` : 'another machine'
  return (
    <li className="basis-full wrap-anywhere">
      Its {isHere && 'whole '}text is on {place}. Only its figures are synced.
    </li>
  )
}

/** Which session this is, under the headline. */
export function SessionDetail({ view }: { view: SessionView }): ReactNode {
  const { session, gitBranch, inheritsFromSessionId } = view
  const { agent, project, startedAt, endedAt } = session
  const isPrivate = useIsPrivate()
  const titleOf = useSessionTitle()
  const projectNameOf = useProjectName()
  return (
    <ul className="flex flex-wrap items-baseline gap-x-4 gap-y-1 *:max-w-full">
      {session.isLive && (
        <li className="font-semibold text-context">
          <span aria-hidden className="mr-1.5 inline-block size-2 rounded-full bg-context" />
          Live
        </li>
      )}
      <li className="truncate font-semibold text-ink sm:max-w-72!">
        {titleOf({ ...session, machine: null })}
      </li>
      <li className="wrap-anywhere">
        {project === null || isPrivate ? (
          projectNameOf(project)
        ) : (
          <Link to="/sessions" search={{ project }} className="link">
            {projectNameOf(project)}
          </Link>
        )}
        {gitBranch && !isPrivate && ` on ${gitBranch}`}
      </li>
      {startedAt && endedAt && (
        <li>
          <Hinted hint={`Until ${formatDateTime(endedAt)}`}>
            {formatDateTime(startedAt)}, for {formatDuration(Date.parse(endedAt) - Date.parse(startedAt))}
          </Hinted>
        </li>
      )}
      <li>
        <MoneyFigure {...moneyOf(session, 'costUsd', session.isCostPartial)} /> in all
      </li>
      <PullRequests urls={session.pullRequests} />
      {inheritsFromSessionId && (
        <li>
          <Link to={SESSION_ROUTE} params={{ agent, sessionId: inheritsFromSessionId }} className="link">
            Fork of {shortId(inheritsFromSessionId)}
          </Link>
        </li>
      )}
      {view.elsewhere && <Elsewhere {...session} />}
      {view.isSourceGone && (
        <li className="basis-full">
          The transcript is no longer on disk. This page shows what the index kept.
        </li>
      )}
    </ul>
  )
}
