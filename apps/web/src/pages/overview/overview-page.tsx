import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { BesidePublicCard } from '../../components/beside-public.tsx'
import { ReportPage } from '../../report/report-page.tsx'
import { ChangeSection } from './change-section.tsx'
import { LiveSection } from './live-section.tsx'
import { PlanLeft } from './plan-left.tsx'
import { useOverview } from './queries.ts'
import { RoundsSection } from './rounds-section.tsx'
import { SaveReport } from './save-report.tsx'
import { SessionsSection } from './sessions-section.tsx'
import { SpendSection } from './spend-section.tsx'

export function OverviewPage(): ReactNode {
  const query = useOverview()
  const tinyCount = query.data?.belowFloorCount ?? 0
  const live = query.data?.live ?? []
  return (
    <ReportPage
      title="Overview"
      query={query}
      action={<SaveReport />}
      automatedFate="left out, except from costs"
      sample={tinyCount > 0 && `${countOf(tinyCount, 'tiny session')} left out`}
    >
      <PlanLeft />
      <div className="grid gap-4 sm:gap-6 lg:grid-cols-[minmax(0,1fr)_23rem]">
        <RoundsSection />
        <ChangeSection />
        <div className={`grid grid-cols-1 ${live.length === 0 ? 'lg:col-span-2' : 'max-lg:order-last'}`}>
          <BesidePublicCard />
        </div>
        {live.length > 0 && <LiveSection live={live} />}
      </div>
      <SpendSection />
      <SessionsSection />
    </ReportPage>
  )
}
