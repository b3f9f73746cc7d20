import { useSearch } from '@tanstack/react-router'
import type { ComponentProps, ReactNode } from 'react'
import { useFacets } from '../../api/use-api.ts'
import { ViewTabs } from '../../components/view-tabs.tsx'
import { ReportPage } from '../../report/report-page.tsx'
import type { CompareSearch } from './search.ts'

const TABS: { view: CompareSearch['view']; label: string }[] = [
  { view: undefined, label: 'Compacted or not' },
  { view: 'knee', label: 'Context size' },
  { view: 'cohorts', label: 'Your cohorts' },
  { view: 'agents', label: 'Agents' },
]

type CompareFrameProps = ComponentProps<typeof ReportPage> & { advice?: string }

/** What every view of Compare shares: the header, and the way to the other views. */
export function CompareFrame({ advice, children, ...page }: CompareFrameProps): ReactNode {
  const search = useSearch({ from: '/compare' })
  const current = search.view
  const agentCount = useFacets().data?.agents.length ?? 0
  const tabs = TABS.filter(({ view }) => view !== 'agents' || view === current || agentCount > 1)
  return (
    <ReportPage {...page} automatedFate="left out">
      <ViewTabs
        tabs={tabs}
        current={current}
        linkTo={(view) => ({ to: '/compare', search: { ...search, view } })}
      />
      {advice && <p>{advice}</p>}
      {children}
    </ReportPage>
  )
}
