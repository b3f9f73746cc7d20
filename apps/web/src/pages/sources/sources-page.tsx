import type { Sources } from '@tidemark/contract/pages/sources'
import type { ReactNode } from 'react'
import { useApi } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { FoldedCard } from '../../components/fold.tsx'
import { PageHeader } from '../../components/page-header.tsx'
import { Loaded } from '../../components/states.tsx'
import { AgentsSection } from './agents-section.tsx'
import { FoldersSection } from './folders-section.tsx'
import { IndexSection } from './index-section.tsx'
import { SkippedSection, UnknownRecordsSection, UnpricedSection } from './problem-sections.tsx'

/** A longer list of problems starts folded. */
const FEW_PROBLEMS = 3

export function SourcesPage(): ReactNode {
  const query = useApi<Sources>('sources')
  return (
    <>
      <PageHeader
        title="Sources"
        headline={query.data?.headline}
        hasFailed={query.isError}
        detail="The whole index, whatever the filters. Transcripts are only read, and nothing leaves this machine."
      />
      <Card title="What was read">
        <Loaded query={query} what="the folders" height={200}>
          {(sources) => <FoldersSection {...sources} />}
        </Loaded>
      </Card>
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
