import { useSearch } from '@tanstack/react-router'
import { capitalise } from '@tidemark/contract/compare-words'
import { countOf } from '@tidemark/contract/format'
import type { AgentKnee, Knees } from '@tidemark/contract/knee'
import type { ReactNode } from 'react'
import { useApi } from '../../../api/use-api.ts'
import { Card } from '../../../components/card.tsx'
import { Select } from '../../../components/select.tsx'
import { EmptyState, Loaded } from '../../../components/states.tsx'
import { useChangeSearch, useFilter } from '../../../url/filter.ts'
import { asChoice } from '../../../url/params.ts'
import { TYPES } from '../../sessions/search.ts'
import { CompareFrame } from '../compare-frame.tsx'
import { OtherAgents } from '../other-agents.tsx'
import type { CompareSearch } from '../search.ts'
import { BandChart, hasRates } from './band-chart.tsx'
import { CutsCard } from './cuts-card.tsx'
import { TypesCard } from './types-card.tsx'

const TYPE_OPTIONS = [
  { value: '', label: 'All types' },
  ...TYPES.map((value) => ({ value, label: capitalise(value) })),
]

export function KneeView(): ReactNode {
  const query = useApi<Knees>('compare/knees', useFilter())
  const leading = query.data?.agents[0]
  return (
    <CompareFrame
      title="Knee"
      query={query}
      headline={query.data?.headline}
      sample={
        leading &&
        `A knee is the context size past which your sessions slip · ${countOf(leading.overall.sessionCount, 'session')}`
      }
    >
      <Loaded query={query} what="the knee" height={420}>
        {({ agents: [first, ...others] }) => (
          <>
            {first && <KneeCards knee={first} />}
            <OtherAgents view="knee" agents={others} />
          </>
        )}
      </Loaded>
    </CompareFrame>
  )
}

function KneeCards({ knee }: { knee: AgentKnee }): ReactNode {
  const { type } = useSearch({ from: '/compare' })
  const changeSearch = useChangeSearch<CompareSearch>()
  const view = knee.byType.find(({ sessionType }) => sessionType === type) ?? knee.overall
  const { bands, kneeTokens, kneeMeasure, sentence, cuts } = view
  return (
    <>
      <Card
        title="Errors and repeat reads by context size"
        note="Bars are what happened. Dashed marks are what the same sessions would show if size made no difference, since a bar can also be tall because troubled sessions grow large. At a knee the bars rise above their marks."
        actions={
          <Select
            label="Session type"
            options={TYPE_OPTIONS}
            value={type ?? ''}
            onChange={(value) => changeSearch({ type: asChoice(value, TYPES) })}
          />
        }
      >
        {type && <p className="mb-4">{sentence}</p>}
        {hasRates(bands.errors) ? (
          <div className="grid gap-x-12 gap-y-6 lg:auto-cols-fr lg:grid-flow-col">
            <BandChart
              title="Tool errors per 100 calls"
              trial="call"
              bands={bands.errors}
              kneeTokens={kneeMeasure === 'errors' ? kneeTokens : null}
            />
            <BandChart
              title="Repeat reads per 100 reads"
              trial="read"
              bands={bands.repeatReads}
              kneeTokens={kneeMeasure === 'repeatReads' ? kneeTokens : null}
            />
          </div>
        ) : (
          <EmptyState title="Too few sessions to chart" height={160}>
            A rate needs 5 sessions that went past their first 10 calls at that size.
          </EmptyState>
        )}
      </Card>
      <div className="grid gap-6 lg:auto-cols-fr lg:grid-flow-col">
        <TypesCard knee={knee} />
        {cuts.length > 0 && <CutsCard view={view} type={type} />}
      </div>
    </>
  )
}
