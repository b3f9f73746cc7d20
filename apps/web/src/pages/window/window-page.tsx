import { useLocation, useNavigate } from '@tanstack/react-router'
import type { WindowReport } from '@tidemark/contract/pages/window'
import { countOf, shownUsd } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useReport } from '../../api/use-api.ts'
import { CauseChooser } from '../../components/cause-chooser.tsx'
import { MoneyFigure } from '../../components/figure.tsx'
import { FoldedCard } from '../../components/fold.tsx'
import { EmptyPanel, Loaded } from '../../components/states.tsx'
import { ReportPage } from '../../report/report-page.tsx'
import { CauseSection } from './cause-section.tsx'
import { ProjectsSection } from './projects-section.tsx'
import { SourcesSection } from './sources-section.tsx'

function describeSample({ carry: { pendingSessionCount } }: WindowReport): string {
  return pendingSessionCount > 0
    ? `at list price · ${countOf(pendingSessionCount, 'session')} still being analysed`
    : 'at list price'
}

function Causes({ causes }: WindowReport): ReactNode {
  const [{ hash }, navigate] = [useLocation(), useNavigate()]
  const found = causes.filter(({ sentTokens }) => sentTokens > 0)
  const chosen = found.find(({ cause }) => cause === hash) ?? found[0]
  if (!chosen) return null
  // The costliest cause is often not the one that is worth acting on.
  const [better] = found
    .filter(({ isTooSmall, change }) => chosen.isTooSmall && !isTooSmall && shownUsd(change.saving))
    .toSorted((a, b) => (b.change.saving.usd ?? 0) - (a.change.saving.usd ?? 0))
  const absent = causes.filter(({ sentTokens }) => sentTokens === 0).map(({ name }) => name.toLowerCase())
  return (
    <CauseChooser
      title="Cost of re-sending, by cause"
      note={`Every request sends the whole context again.${absent.length > 0 ? ` None found: ${absent.join(', ')}.` : ''}`}
      topic="cost-of-re-sending"
      bars={found.map(({ cause, name, sessionCount, cost }) => ({
        id: cause,
        label: name,
        note: countOf(sessionCount, 'session'),
        size: cost.usd ?? 0,
        figure: <MoneyFigure money={cost} />,
      }))}
      look="border border-dashed border-context bg-context/25"
      chosen={chosen.cause}
      onChoose={(cause) => void navigate({ to: '.', search: true, hash: cause, resetScroll: false })}
    >
      <CauseSection cause={chosen} better={better} />
    </CauseChooser>
  )
}

function Findings(report: WindowReport): ReactNode {
  if (report.carry.sentTokens === 0)
    return (
      <EmptyPanel title="No context to explain" height={250}>
        {report.carry.pendingSessionCount > 0
          ? 'The figures appear as the sessions are analysed.'
          : 'No request in these sessions has a recorded size.'}
      </EmptyPanel>
    )
  return (
    <>
      <Causes {...report} />
      {report.projects.length > 0 && (
        <FoldedCard title="Standing config by project">
          <ProjectsSection projects={report.projects} />
        </FoldedCard>
      )}
      <FoldedCard title="Everything your requests sent">
        <SourcesSection {...report} />
      </FoldedCard>
    </>
  )
}

export function WindowPage(): ReactNode {
  const query = useReport<WindowReport>('window')
  const report = query.data
  return (
    <ReportPage title="Window" query={query} sample={report && describeSample(report)}>
      <Loaded query={query} what="the causes" height={440}>
        {(found) => <Findings {...found} />}
      </Loaded>
    </ReportPage>
  )
}
