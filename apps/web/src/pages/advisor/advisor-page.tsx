import { describeSample } from '@tidemark/contract/advisor-words'
import type { ReactNode } from 'react'
import { ReportPage } from '../../report/report-page.tsx'
import { BacktestCard } from './backtest-card.tsx'
import { LiveSessionsCard } from './live-sessions-card.tsx'
import { PastAdviceCard } from './past-advice-card.tsx'
import { ReplayCard } from './replay-card.tsx'
import { SettingsCard } from './settings-card.tsx'
import { useAdvisor, useBacktest } from './use-advisor.ts'

export function AdvisorPage(): ReactNode {
  const [advisor, backtest] = [useAdvisor(), useBacktest()]
  const isBacktestLeading = advisor.data?.headline === null
  const found = backtest.data
  return (
    <ReportPage
      automatedFate="left out"
      title="Advisor"
      query={isBacktestLeading ? backtest : advisor}
      headline={isBacktestLeading ? found?.headline : advisor.data?.headline}
      period={found?.period}
      sample={found && found.sessionCount > 0 && describeSample(found)}
    >
      <LiveSessionsCard />
      <BacktestCard />
      <ReplayCard />
      <PastAdviceCard />
      <SettingsCard />
    </ReportPage>
  )
}
