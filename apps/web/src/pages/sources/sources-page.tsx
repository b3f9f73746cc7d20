import type { Sources } from '@tidemark/contract/pages/sources'
import type { ReactNode } from 'react'
import { useLive } from '../../api/live.ts'
import { useApi } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { FoldedCard } from '../../components/fold.tsx'
import { PageHeader } from '../../components/page-header.tsx'
import { Loaded } from '../../components/states.tsx'
import { AgentsSection } from './agents-section.tsx'
import { FoldersSection } from './folders-section.tsx'
import { IndexSection } from './index-section.tsx'
import { MachinesCard } from './machines-card.tsx'
import { SkippedSection, UnknownRecordsSection, UnpricedSection } from './problem-sections.tsx'

/** A longer list of problems starts folded. */
const FEW_PROBLEMS = 3

export function SourcesPage(): ReactNode {
  const query = useApi<Sources>('sources')
  const { machines = [], fileCount = 0, goneFileCount = 0, problemFileCount = 0, isPooled } = query.data ?? {}
  const isSyncing = useLive().status?.sync !== undefined || machines.length > 0
  const onlyPulls = isSyncing && query.isSuccess && fileCount + goneFileCount + problemFileCount === 0
  const folders = (
    <Loaded query={query} what="the folders" height={200}>
      {(sources) => <FoldersSection {...sources} />}
    </Loaded>
  )
  return (
    <>
      <PageHeader
        title="Sources"
        headline={onlyPulls && !isPooled ? 'No session has been synced yet.' : query.data?.headline}
        hasFailed={query.isError}
        detail={`The whole index, whatever the filters. Transcripts are only read, and ${isSyncing ? 'only figures are synced' : 'nothing leaves this machine'}.`}
      />
      {query.data && <MachinesCard machines={machines} />}
      {onlyPulls ? (
        <FoldedCard title="Where Tidemark looked">{folders}</FoldedCard>
      ) : (
        <Card title="What was read">{folders}</Card>
      )}
      {query.data && <Problems {...query.data} />}
      <FoldedCard title="What each agent records">
        <Loaded query={query} what="the agents" height={330}>
          {(sources) => <AgentsSection {...sources} />}
        </Loaded>
      </FoldedCard>
      <FoldedCard title="What Tidemark keeps">
        <Loaded query={query} what="the index" height={110}>
          {(sources) => <IndexSection {...sources} />}
        </Loaded>
      </FoldedCard>
    </>
  )
}

function Problems(sources: Sources): ReactNode {
  const problems = [
    { title: 'What was skipped, and why', count: sources.problemFileCount, Section: SkippedSection },
    { title: 'Unpriced models', count: sources.unpricedModels.length, Section: UnpricedSection },
    { title: 'Unknown record types', count: sources.unknownRecords.length, Section: UnknownRecordsSection },
  ]
  return problems.map(
    ({ title, count, Section }) =>
      count > 0 && (
        <FoldedCard key={title} title={title} startsOpen={count <= FEW_PROBLEMS}>
          <Section {...sources} />
        </FoldedCard>
      ),
  )
}
