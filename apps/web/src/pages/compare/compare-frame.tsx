import { useSearch } from '@tanstack/react-router'
import type { ComponentProps, ReactNode } from 'react'
import { useFacets } from '../../api/use-api.ts'
import { ViewTabs } from '../../components/view-tabs.tsx'
import { ReportPage } from '../../report/report-page.tsx'
import type { CompareSearch } from './search.ts'

const TABS: { view: CompareSearch['view']; label: string }[] = [
  { view: undefined, label: 'Verdict' },
  { view: 'outcomes', label: 'Outcomes' },
  { view: 'knee', label: 'Knee' },
  { view: 'cohorts', label: 'Your cohorts' },
  { view: 'agents', label: 'Agents' },
]

/** What every view of Compare shares: the header, and the way to the other views. */
export function CompareFrame({ children, ...page }: ComponentProps<typeof ReportPage>): ReactNode {
  const current = useSearch({ from: '/compare' }).view
  const agentCount = useFacets().data?.agents.length ?? 0
  const tabs = TABS.filter(({ view }) => view !== 'agents' || view === current || agentCount > 1)
  return (
    <ReportPage {...page} automatedFate="left out">
      <ViewTabs
        tabs={tabs.map(({ view, label }) => ({
          label,
          link: { to: '/compare', search: { view } },
          isCurrent: view === current,
        }))}
      />
      {children}
    </ReportPage>
  )
}
