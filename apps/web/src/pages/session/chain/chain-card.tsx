import { Link } from '@tanstack/react-router'
import type { ChainMember, SessionChain } from '@tidemark/contract/pages/chains'
import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { formatDateTime } from '../../../components/dates.ts'
import { FoldedCard } from '../../../components/fold.tsx'
import { OutcomeBadge } from '../../../components/outcome-badge.tsx'
import { Loaded } from '../../../components/states.tsx'
import { useSessionTitle } from '../../../privacy/privacy.ts'
import { SESSION_ROUTE, useSessionPart } from '../route.tsx'

const OPENINGS: Record<NonNullable<ChainMember['link']>['kind'], string> = {
  plan: 'From a plan made in',
  handoff: 'From a handoff by',
  clear: 'After a clear, on the files of',
}

/** Most sessions are in no chain, and for them this draws nothing. */
export function ChainCard({ sessionId }: { sessionId: string }): ReactNode {
  const query = useSessionPart<SessionChain>('chain')
  const { data } = query
  if (data ? data.members.length === 0 && data.clearedAfter === null : !query.isError) return null
  return (
    <FoldedCard title="Related sessions" gist={data && describePlace(data.members, sessionId)}>
      <Loaded query={query} what="the chain" height={80}>
        {({ members, clearedAfter }) => (
          <div className="grid gap-4">
            {members.length > 0 && (
              <ol className="min-w-0">
                {members.map((member, index) => (
                  <Member
                    key={`${member.agent} ${member.sessionId}`}
                    member={member}
                    number={index + 1}
                    isCurrent={member.sessionId === sessionId}
                  />
                ))}
              </ol>
            )}
            {clearedAfter && (
              <p className="min-w-0 wrap-anywhere text-muted">
                This session began with a clear, soon after <SessionLink session={clearedAfter} /> ended.
                Nothing shows that they share their work.
              </p>
            )}
          </div>
        )}
      </Loaded>
    </FoldedCard>
  )
}

function describePlace(members: ChainMember[], sessionId: string): string {
  if (members.length === 0) return 'Began with a clear'
  if (members.length === 1) return 'Continues earlier work'
  return `Part ${members.findIndex((member) => member.sessionId === sessionId) + 1} of ${members.length}`
}

function SessionLink({ session }: { session: NonNullable<SessionChain['clearedAfter']> }): ReactNode {
  const { agent, sessionId } = session
  return (
    <Link to={SESSION_ROUTE} params={{ agent, sessionId }} className="link">
      {useSessionTitle()(session)}
    </Link>
  )
}

function describeLink(link: ChainMember['link']): string {
  if (link === null) return 'The start'
  const earlier =
    link.earlierIndex === null ? 'a session that was not found' : `session ${link.earlierIndex + 1}`
  return `${OPENINGS[link.kind]} ${earlier}`
}

type MemberProps = { member: ChainMember; number: number; isCurrent: boolean }

function Member({ member, number, isCurrent }: MemberProps): ReactNode {
  const titleOf = useSessionTitle()
  const { link, startedAt, requestCount, roundCount, outcome } = member
  return (
    <li
      aria-current={isCurrent || undefined}
      className="grid grid-cols-[1.5rem_minmax(0,1fr)] items-center gap-x-4 gap-y-1 border-t py-2 last:pb-0 md:grid-cols-[1.5rem_minmax(0,1fr)_auto]"
    >
      <span
        className={`grid size-6 place-items-center rounded-full border text-xs tabular-nums ${isCurrent ? 'border-ink bg-ink font-semibold text-card' : 'text-muted'}`}
      >
        {number}
      </span>
      <div>
        <div className="truncate py-0.5">
          {isCurrent ? <b className="font-semibold">{titleOf(member)}</b> : <SessionLink session={member} />}
        </div>
        <div className="text-xs text-muted">
          {isCurrent && 'This session · '}
          {describeLink(link)}
          {startedAt && ` · ${formatDateTime(startedAt)}`}
        </div>
      </div>
      <div className="flex items-baseline justify-between gap-x-6 max-md:col-start-2">
        <span className="text-xs text-muted tabular-nums">
          {countOf(requestCount, 'request')}
          {roundCount > 0 && `, ${countOf(roundCount, 'compaction')}`}
        </span>
        <span className="w-26">
          <OutcomeBadge outcome={outcome} />
        </span>
      </div>
    </li>
  )
}
