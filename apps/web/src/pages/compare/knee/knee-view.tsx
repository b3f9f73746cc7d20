import { useSearch } from '@tanstack/react-router'
import { SESSION_TYPES } from '@tidemark/contract/pages/enums'
import type { AgentKnee, Knees } from '@tidemark/contract/pages/knee'
import { capitalise } from '@tidemark/contract/words/compare'
import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useReport } from '../../../api/use-api.ts'
import { Card } from '../../../components/card.tsx'
import { optionsWithAny, Select } from '../../../components/select.tsx'
import { EmptyState, Loaded } from '../../../components/states.tsx'
import { useBinding } from '../../../url/filter.ts'
import { CompareFrame } from '../compare-frame.tsx'
import { OtherAgents } from '../notes.tsx'
import { BandChart, hasRates } from './band-chart.tsx'
import { CutsFold } from './cuts-fold.tsx'
import { TypesFold } from './types-fold.tsx'

const TYPE_OPTIONS = optionsWithAny('All types', SESSION_TYPES, capitalise)

const CHARTS = {
  errors: { title: 'Tool errors per 100 calls', trial: 'call' },
  repeatReads: { title: 'Repeat reads per 100 reads', trial: 'read' },
}

export function KneeView(): ReactNode {
  const query = useReport<Knees>('compare/knees')
  const leading = query.data?.agents[0]
  return (
    <CompareFrame
      title="Context size"
      query={query}
      advice={leading?.advice}
      sample={leading && countOf(leading.overall.sessionCount, 'session')}
    >
      <Loaded query={query} what="the context sizes" height={420}>
        {({ agents: [first, ...others] }) => first && <KneeCards knee={first} others={others} />}
      </Loaded>
    </CompareFrame>
  )
}

function KneeCards({ knee, others }: { knee: AgentKnee; others: AgentKnee[] }): ReactNode {
  const { type } = useSearch({ from: '/compare' })
  const bind = useBinding({ type })
  const view = knee.byType.find(({ sessionType }) => sessionType === type) ?? knee.overall
  const { bands, kneeTokens, kneeMeasure, sentence, cuts } = view
  const measure = kneeMeasure ?? 'errors'
  return (
    <>
      <Card
        title="Do sessions slip as the context grows?"
        note="Dashed marks are what the same sessions would show if size made no difference."
        actions={<Select label="Session type" options={TYPE_OPTIONS} {...bind('type')} />}
      >
        {type && <p className="mb-4">{sentence}</p>}
        {hasRates(bands[measure]) ? (
          <BandChart {...CHARTS[measure]} bands={bands[measure]} kneeTokens={kneeTokens} />
        ) : (
          <EmptyState title="Too few sessions to chart" height={160}>
            A rate needs 5 sessions that went past their first 10 calls at that size.
          </EmptyState>
        )}
      </Card>
      <TypesFold knee={knee} />
      {cuts.length > 0 && <CutsFold view={view} type={type} />}
      <OtherAgents agents={others} />
    </>
  )
}
