import { Link, useSearch } from '@tanstack/react-router'
import type { AdvisorView } from '@tidemark/contract/pages/advisor'
import type { Recommendation } from '@tidemark/contract/pages/savings'
import { describeSample } from '@tidemark/contract/words/advisor'
import { listWords } from '@tidemark/contract/words/compare'
import type { ReactNode } from 'react'
import { useApi, useFacets } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { Command } from '../../components/command.tsx'
import { FoldedCard } from '../../components/fold.tsx'
import { Loaded } from '../../components/states.tsx'
import { Private } from '../../privacy/private.tsx'
import { ReportPage } from '../../report/report-page.tsx'
import { AdvisorTabs, HelpedLink } from './advisor-tabs.tsx'
import { BacktestScores } from './backtest-scores.tsx'
import { HelpedView } from './helped-view.tsx'
import { LiveSessionsCard } from './live-sessions-card.tsx'
import { PastAdviceTable } from './past-advice-table.tsx'
import { isOnTrial, useAdvisor, useBacktest, useTrial } from './queries.ts'
import { ReplayCard } from './replay-card.tsx'
import { SettingsTable } from './settings-table.tsx'

export function AdvisorPage(): ReactNode {
  const { view, change } = useSearch({ from: '/advisor' })
  return view === 'helped' ? <HelpedView change={change} /> : <AdviceView />
}

function AdviceView(): ReactNode {
  const [advisor, backtest] = [useAdvisor(), useBacktest().data]
  const isPooled = useFacets().data?.isPooled
  const isTrying = isOnTrial(useTrial())
  return (
    <ReportPage
      automatedFate="left out"
      title="Advisor"
      query={advisor}
      period={backtest?.period}
      sample={
        backtest &&
        backtest.sessionCount > 0 &&
        `${describeSample(backtest)}${isPooled ? ' · this machine only' : ''}`
      }
    >
      <AdvisorTabs current={undefined} />
      <Loaded query={advisor} what="the advice" height={160}>
        {(view) =>
          view.isAllElsewhere ? (
            <p className="text-muted">
              It needs a session’s text and its machine’s settings, and neither is synced.
            </p>
          ) : (
            <>
              {view.problems.map((problem) => (
                <p key={problem} className="wrap-anywhere text-failure">
                  <Private standIn="A setting is ignored.">{problem}</Private>
                </p>
              ))}
              {view.live.length > 0 && <LiveSessionsCard live={view.live} />}
              <div className="grid gap-6 lg:auto-cols-fr lg:grid-flow-col">
                {view.unhookedAgents.length > 0 && <InstallCard agents={view.unhookedAgents} />}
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
          )
        }
      </Loaded>
    </ReportPage>
  )
}

function InstallCard({ agents }: { agents: AdvisorView['unhookedAgents'] }): ReactNode {
  const flag = agents.length === 1 ? ` --agent ${agents[0]?.agent}` : ''
  return (
    <Card title="Get advice as you work">
      <p className="mb-2">
        A hook suggests compacting at a natural pause, such as a commit. It has yet to run in{' '}
        {listWords(agents.map(({ name }) => name))}.
      </p>
      <Command command={`tidemark advisor install${flag}`} />
    </Card>
  )
}

function RecommendationCard(): ReactNode {
  return (
    <Card title="Recommended setting">
      <Loaded query={useApi<Recommendation>('recommendation')} what="the recommendation" height={20}>
        {({ headline, change, otherChanges }) => (
          <div className="grid gap-2">
            <p>
              {headline} {change && `That is sooner than now. ${change.remedy}`}{' '}
              <Link to="/cost" search={{ view: 'what-if' }} className="link">
                {otherChanges.length > 0 ? `See why, and ${otherChanges.length} more` : 'See why'}
              </Link>
            </p>
            {change?.paste && <Command command={change.paste} />}
            <HelpedLink paste={change?.paste} />
          </div>
        )}
      </Loaded>
    </Card>
  )
}
