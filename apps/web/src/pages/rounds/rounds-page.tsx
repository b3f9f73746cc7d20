import { useSearch } from '@tanstack/react-router'
import type { RoundList } from '@tidemark/contract/pages/rounds'
import { TRIGGERS, type Trigger } from '@tidemark/contract/v1/enums'
import { countOf, formatShare } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useReport } from '../../api/use-api.ts'
import { Explain } from '../../components/explain.tsx'
import { useListLimit } from '../../components/list-end.tsx'
import { PagedTable } from '../../components/paged-table.tsx'
import { Segmented } from '../../components/segmented.tsx'
import { optionsWithAny } from '../../components/select.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import { TRIGGER_LABELS } from '../../components/trigger-mark.tsx'
import { ReportPage } from '../../report/report-page.tsx'
import { useBinding, useChangeSearch } from '../../url/filter.ts'
import { PlanNote } from '../cost/plan-unit.tsx'
import { sortIn } from '../cost/search.ts'
import { listColumns, roundKey } from './round-columns.tsx'
import type { RoundsSearch } from './search.ts'

const TRIGGER_OPTIONS = optionsWithAny('All', TRIGGERS, (trigger) => TRIGGER_LABELS[trigger])

function countWithTrigger(total: number, trigger: Trigger | undefined): string {
  if (trigger === 'unknown') return `${countOf(total, 'compaction')} with an unknown trigger`
  return countOf(total, trigger ? `${trigger === 'auto' ? 'automatic' : trigger} compaction` : 'compaction')
}

function headlineOf(list: RoundList, trigger: Trigger | undefined): string {
  const { total, medianKeptShare, noRoundsSentence } = list
  if (noRoundsSentence !== null) return noRoundsSentence
  const subject = countWithTrigger(total, trigger)
  if (medianKeptShare === null) return subject
  return `${subject} ${total > 1 ? 'typically ' : ''}left the context at ${formatShare(medianKeptShare)} of its size.`
}

export function RoundsPage(): ReactNode {
  const { trigger, unit, weighed, sort = 'at', order = 'desc', offset } = useSearch({ from: '/rounds' })
  const changeSearch = useChangeSearch<RoundsSearch>()
  const bind = useBinding({ trigger })
  const query = useReport<RoundList>('rounds', {
    trigger,
    weighed: weighed ? (unit === 'tokens' ? unit : 'usd') : undefined,
    sort: sortIn(unit, sort),
    order,
    offset,
    limit: useListLimit(),
  })

  return (
    <ReportPage
      title="Compactions"
      query={query}
      headline={query.data && headlineOf(query.data, trigger)}
      sample={
        <>
          {unit === 'tokens' ? 'In' : 'Sizes in'} tokens
          {unit === 'plan' && (
            <>
              , costs <PlanNote />
            </>
          )}
          . Open one for what it dropped. <Explain topic="cost-of-a-compaction" />
        </>
      }
    >
      <div className="panel">
        <div className="mb-6 flex flex-wrap items-center gap-4">
          <Segmented label="Trigger" options={TRIGGER_OPTIONS} {...bind('trigger')} />
          {weighed && (
            <span className="text-muted">
              Only those whose whole cost is known.{' '}
              <button type="button" className="link" onClick={() => changeSearch({ weighed: undefined })}>
                Show all
              </button>
            </span>
          )}
        </div>
        <Loaded query={query} what="the compactions" height={600}>
          {(page) =>
            page.total === 0 ? (
              <EmptyState
                title={page.noRoundsSentence ? 'No compactions to list' : 'No compactions with this trigger'}
                height={240}
              />
            ) : (
              <PagedTable
                label="Compactions"
                columns={listColumns({ unit, weighed })}
                page={page}
                rowKey={roundKey}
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
