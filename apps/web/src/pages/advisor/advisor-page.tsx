import { describeSample } from '@tidemark/contract/words/advisor'
import type { ReactNode } from 'react'
import { FoldedCard } from '../../components/fold.tsx'
import { Loaded } from '../../components/states.tsx'
import { Private } from '../../privacy/private.tsx'
import { ReportPage } from '../../report/report-page.tsx'
import { BacktestScores } from './backtest-scores.tsx'
import { InstallCard } from './install-card.tsx'
import { LiveSessionsCard } from './live-sessions-card.tsx'
import { PastAdviceTable } from './past-advice-table.tsx'
import { RecommendationCard } from './recommendation-card.tsx'
import { ReplayCard } from './replay-card.tsx'
import { SettingsTable } from './settings-table.tsx'
import { useAdvisor, useBacktest, useTrial } from './use-advisor.ts'

export function AdvisorPage(): ReactNode {
  const [advisor, backtest] = [useAdvisor(), useBacktest().data]
  const isTrying = Object.values(useTrial()).some((value) => value !== undefined)
  return (
    <ReportPage
      automatedFate="left out"
      title="Advisor"
      query={advisor}
      headline={advisor.data?.headline}
      period={backtest?.period}
      sample={backtest && backtest.sessionCount > 0 && describeSample(backtest)}
    >
      <Loaded query={advisor} what="the advice" height={160}>
        {(view) => (
          <>
            {view.problems.map((problem) => (
              <p key={problem} className="wrap-anywhere text-failure">
                <Private standIn="A setting is ignored.">{problem}</Private>
              </p>
            ))}
            {view.live.length > 0 && <LiveSessionsCard live={view.live} />}
            <div className="grid gap-6 lg:auto-cols-fr lg:grid-flow-col">
              {!view.hasHookRun && <InstallCard />}
              <RecommendationCard />
            </div>
            <ReplayCard />
            <FoldedCard title="Try other settings" startsOpen={isTrying}>
              <BacktestScores />
            </FoldedCard>
            {view.past.length > 0 && (
              <FoldedCard title="What it has said">
                <PastAdviceTable past={view.past} />
              </FoldedCard>
            )}
            <FoldedCard title="Settings in force">
              <SettingsTable {...view} />
            </FoldedCard>
          </>
        )}
      </Loaded>
    </ReportPage>
  )
}
