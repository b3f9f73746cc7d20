import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { Link, useParams, useSearch } from '@tanstack/react-router'
import type { SessionParams } from '@tidemark/contract/pages/common'
import { createContext, type ReactNode } from 'react'
import { apiQuery } from '../../api/use-api.ts'
import { FigureTabIndex } from '../../components/figure.tsx'
import type { QueryValues } from '../../url/query-string.ts'
import type { SessionSearch } from './search.ts'

export const SESSION_ROUTE = '/sessions/$agent/$sessionId'

/** False for a session whose text is on another machine, where nothing may lead to the transcript. */
export const HasText = createContext(true)

export function useSessionSearch(): SessionSearch {
  return useSearch({ from: SESSION_ROUTE })
}

/** The API path under which a session's routes lie. */
export function sessionPath({ agent, sessionId }: SessionParams): string {
  return `sessions/${encodeURIComponent(agent)}/${encodeURIComponent(sessionId)}`
}

export function useSessionPath(): string {
  return sessionPath(useParams({ from: SESSION_ROUTE }))
}

/** A part of the open session. Unlike `useApi`, this never shows another lane's or round's answer while it loads. */
export function useSessionPart<Answer>(
  part: string,
  params: QueryValues = {},
  enabled = true,
): UseQueryResult<Answer> {
  return useQuery({ ...apiQuery<Answer>(`${useSessionPath()}/${part}`, params), enabled })
}

type ViewLinkProps = { change: SessionSearch; className?: string; isToChart?: boolean; children: ReactNode }

/** A link to another view of this session. The page stays where it is, unless the link leads up to the chart. */
export function ViewLink({
  change,
  className = 'link',
  isToChart = false,
  children,
}: ViewLinkProps): ReactNode {
  return (
    <Link
      from={SESSION_ROUTE}
      to="."
      search={(previous) => ({ ...previous, ...change })}
      resetScroll={isToChart}
      className={className}
    >
      <FigureTabIndex value={undefined}>{children}</FigureTabIndex>
    </Link>
  )
}
