import { type UseQueryResult } from '@tanstack/react-query'
import type { Period } from '@tidemark/contract/v1/common'
import type { ReactNode } from 'react'
import { ApiError } from '../api/client.ts'
import { useFacets } from '../api/use-api.ts'
import { formatPeriod } from '../components/dates.ts'
import { PageHeader } from '../components/page-header.tsx'
import { EmptyPanel } from '../components/states.tsx'
import { Private } from '../privacy/private.tsx'
import { useClearFilters } from '../url/clear-filters.ts'
import { useIsFiltered } from '../url/filter.ts'
import { AutomatedNote, useAutomatedOfSpend, useSessionCount } from './automated.tsx'
import { FilterBar } from './filter-bar.tsx'
import { FirstRun } from './first-run.tsx'

type ReportPageProps = {
  title: string
  /** The request whose answer gives the headline and the period, unless they are passed too. */
  query: UseQueryResult<object & { headline?: string; period?: Period }>
  headline?: ReactNode
  period?: Period
  /** The sample size and the like, after the period. */
  sample?: ReactNode
  /** What the page does with automated sessions, if it does not count them like any other. */
  automatedFate?: string
  /** A control that stands after the filters. */
  action?: ReactNode
  children: ReactNode
}

/** The frame of a page that reports on the filtered sessions. It shows its sections only if there are any. */
export function ReportPage({
  title,
  query,
  headline = query.data?.headline,
  period = query.data?.period,
  sample,
  automatedFate,
  action,
  children,
}: ReportPageProps): ReactNode {
  const isFiltered = useIsFiltered()
  const matchCount = useSessionCount(useAutomatedOfSpend(), isFiltered)
  if (useFacets().data?.sessionCount === 0) return <FirstRun />

  const refusal = query.error instanceof ApiError && query.error.statusCode === 400 ? query.error : null
  const hasNoMatch = isFiltered && matchCount === 0
  return (
    <>
      <PageHeader
        title={title}
        headline={hasNoMatch ? 'No sessions match these filters.' : headline}
        hasFailed={query.isError}
        detail={
          !hasNoMatch && (
            <>
              {period && formatPeriod(period)}
              {period && sample && ' · '}
              {sample}
              {automatedFate && <AutomatedNote fate={automatedFate} />}
            </>
          )
        }
      >
        <FilterBar>{!refusal && !hasNoMatch && action}</FilterBar>
      </PageHeader>
      {refusal ? (
        <FilterProblem title="These filters are not valid">
          <Private standIn="The reason is hidden.">{refusal.message}</Private>
        </FilterProblem>
      ) : hasNoMatch ? (
        <FilterProblem title="Nothing to show">Try other dates, or another project or model.</FilterProblem>
      ) : (
        children
      )}
    </>
  )
}

function FilterProblem({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const clearFilters = useClearFilters()
  return (
    <EmptyPanel title={title} height={240}>
      <p className="wrap-anywhere">{children}</p>
      <button type="button" className="control mt-4 text-ink" onClick={clearFilters}>
        Show all sessions
      </button>
    </EmptyPanel>
  )
}
