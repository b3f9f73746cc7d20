import { useSearch } from '@tanstack/react-router'
import type { SessionList } from '@tidemark/contract/pages/sessions'
import { TRIGGERS } from '@tidemark/contract/v1/enums'
import type { ReactNode } from 'react'
import { useReport } from '../../api/use-api.ts'
import { useListLimit } from '../../components/list-end.tsx'
import { PagedTable } from '../../components/paged-table.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import { TriggerMark } from '../../components/trigger-mark.tsx'
import { ReportPage } from '../../report/report-page.tsx'
import { useClearFilters } from '../../url/clear-filters.ts'
import { parseSessionsSearch } from './search.ts'
import { sessionColumns } from './session-columns.tsx'
import { SessionTools } from './session-tools.tsx'

function SparklineKey(): ReactNode {
  return (
    <span className="inline-flex flex-wrap gap-x-2">
      Compactions:
      {TRIGGERS.map((trigger) => (
        <TriggerMark key={trigger} trigger={trigger} />
      ))}
    </span>
  )
}

export function SessionsPage(): ReactNode {
  const search = parseSessionsSearch(useSearch({ from: '/sessions' }))
  const clearFilters = useClearFilters()
  const query = useReport<SessionList>('sessions', { ...search, limit: useListLimit() })
  const { sort = 'ended', order = 'desc' } = search

  return (
    <ReportPage title="Sessions" query={query} automatedFate="left out" sample={<SparklineKey />}>
      <div className="panel">
        <SessionTools search={search} />
        {query.data?.isPart && (
          <p className="mb-2 text-xs text-muted">
            Compactions, requests and spend count only what the filters keep.
          </p>
        )}
        <Loaded query={query} what="the sessions" height={600}>
          {(page) =>
            page.total === 0 ? (
              <EmptyState title="No sessions match these filters" height={240}>
                <button type="button" className="control text-ink" onClick={clearFilters}>
                  Show all sessions
                </button>
              </EmptyState>
            ) : (
              <PagedTable
                label="Sessions"
                columns={sessionColumns(sort)}
                page={page}
                rowKey={({ agent, sessionId }) => `${agent} ${sessionId}`}
                sort={sort}
                order={order}
              />
            )
          }
        </Loaded>
      </div>
    </ReportPage>
  )
}
