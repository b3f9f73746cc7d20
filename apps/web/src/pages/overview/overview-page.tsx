import { countOf } from '@tidemark/contract/format'
import type { ReactNode } from 'react'
import { ReportPage } from '../../report/report-page.tsx'
import { LiveSection } from './live-section.tsx'
import { RoundsSection } from './rounds-section.tsx'
import { SavingsSection } from './savings-section.tsx'
import { SessionsSection } from './sessions-section.tsx'
import { SpendSection } from './spend-section.tsx'
import { useOverview } from './use-overview.ts'

export function OverviewPage(): ReactNode {
  const query = useOverview()
  const overview = query.data
  return (
    <ReportPage
      title="Overview"
      query={query}
      automatedFate="counted only in rounds and spend"
      headline={overview?.headline}
      period={overview?.period}
      sample={overview?.roundCount ? countOf(overview.roundCount, 'round') : undefined}
    >
      <SavingsSection />
      <div className="grid gap-6 lg:grid-cols-[minmax(0,1fr)_23rem]">
        <RoundsSection />
        <SessionsSection />
        <SpendSection />
        <LiveSection />
      </div>
    </ReportPage>
  )
}
