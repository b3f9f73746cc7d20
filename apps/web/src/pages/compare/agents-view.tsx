import type { AgentRounds, SideBySide, Typical } from '@tidemark/contract/pages/typical'
import { countOf, formatCount, formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useReport } from '../../api/use-api.ts'
import { COLORS } from '../../charts/chart-style.ts'
import { Card } from '../../components/card.tsx'
import { Figure, Hinted, MoneyFigure, Unknown } from '../../components/figure.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { FoldedCard } from '../../components/fold.tsx'
import { Legend } from '../../components/legend.tsx'
import { Loaded } from '../../components/states.tsx'
import { type Column, numberColumn, Table } from '../../components/table.tsx'
import { CompareFrame } from './compare-frame.tsx'
import { Footnote } from './notes.tsx'

const SPANS = [
  { field: 'contextBeforeTokens', label: 'Context before a compaction', color: COLORS.context },
  { field: 'contextAfterTokens', label: 'After it', color: COLORS.round },
] as const

const FIGURES = [
  { field: 'contextBeforeTokens', header: 'Compacts at', unit: 'tokens' },
  { field: 'contextAfterTokens', header: 'Resumes at', unit: 'tokens' },
  { field: 'keptShare', header: 'Keeps', unit: 'share' },
  { field: 'summaryChars', header: 'Summary characters', unit: 'count' },
  { field: 'factsKeptShare', header: 'Facts kept', unit: 'share' },
  { field: 'billUsd', header: 'Cost', unit: 'usd' },
] as const

const NOT_RECORDED = <Unknown reason="this format does not record compactions" />

const COLUMNS: Column<AgentRounds>[] = [
  { header: 'Agent', className: 'whitespace-nowrap', cell: ({ agentName }) => agentName },
  numberColumn('Compacted', ({ agent, compactedCount, sessionCount }) =>
    sessionCount === 0 ? (
      NOT_RECORDED
    ) : (
      <FigureLink to="/sessions" search={{ agent, minRounds: 1 }}>
        {formatCount(compactedCount)} of {formatCount(sessionCount)}
      </FigureLink>
    ),
  ),
  numberColumn({ header: 'Compactions', className: 'max-sm:hidden' }, ({ roundCount, sessionCount }) =>
    sessionCount === 0 ? NOT_RECORDED : formatCount(roundCount),
  ),
  ...FIGURES.map(({ field, header, unit }) => ({
    header,
    isNumeric: true,
    className: field === 'keptShare' || field === 'billUsd' ? undefined : 'max-md:hidden',
    cell: (agent: AgentRounds) => <TypicalCell typical={agent[field]} unit={unit} />,
  })),
]

export function AgentsView(): ReactNode {
  const query = useReport<SideBySide>('compare/agents')
  return (
    <CompareFrame
      title="Agents side by side"
      query={query}
      advice='Whichever you use, keep the rules that must survive with "tidemark pin".'
      sample={query.data && countOf(query.data.agents.length, 'agent')}
    >
      <Loaded query={query} what="the agents" height={420}>
        {({ agents }) => (
          <>
            <ContextCard agents={agents.filter(({ roundCount }) => roundCount > 0)} />
            <FoldedCard title="Agents side by side">
              <Table
                label="Compactions by agent"
                columns={COLUMNS}
                rows={agents}
                rowKey={({ agent }) => agent}
              />
              <Footnote>
                Medians per compaction. The agents ran different models on different work, so this is no
                ranking.
              </Footnote>
            </FoldedCard>
          </>
        )}
      </Loaded>
    </CompareFrame>
  )
}

function ContextCard({ agents }: { agents: AgentRounds[] }): ReactNode {
  if (agents.length === 0) return null
  const most = Math.max(1, ...agents.flatMap((agent) => SPANS.map(({ field }) => agent[field].median ?? 0)))
  return (
    <Card
      title="Where each compacts, and what it keeps"
      note="Medians, in tokens"
      actions={<Legend items={SPANS} />}
    >
      <dl>
        {agents.map((agent) => (
          <div
            key={agent.agent}
            className="grid items-center gap-y-1 border-t py-2 last:pb-0 sm:grid-cols-[10rem_1fr]"
          >
            <dt>
              {agent.agentName}
              <span className="text-xs text-muted max-sm:ml-2 sm:block">
                {countOf(agent.roundCount, 'compaction')}
              </span>
            </dt>
            <dd className="pr-12 text-xs">
              {SPANS.map(({ field, label, color }) => {
                const { median, unknown } = agent[field]
                return (
                  <div key={field} className="flex min-h-5 items-center gap-2">
                    <span className="sr-only">{label}:</span>
                    {median !== null && (
                      <span
                        className="h-3 shrink-0 rounded-xs"
                        style={{ width: `${(100 * median) / most}%`, background: color }}
                      />
                    )}
                    {median === null ? (
                      <span className="text-muted">Unknown. {unknown}</span>
                    ) : (
                      formatTokens(median)
                    )}
                  </div>
                )
              })}
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  )
}

type TypicalCellProps = { typical: Typical; unit: (typeof FIGURES)[number]['unit'] }

function TypicalCell({ typical, unit }: TypicalCellProps): ReactNode {
  const { median, isEstimated, roundCount, unknown } = typical
  if (median === null) return <Unknown reason={unknown ?? 'not recorded'} />
  return (
    <>
      {unit === 'usd' ? (
        <MoneyFigure money={{ usd: median, isEstimated, isPartial: false }} />
      ) : (
        <Figure value={median} unit={unit} isEstimated={isEstimated} />
      )}
      {unknown && (
        <div className="text-xs text-muted">
          <Hinted hint={`Others are left out: ${unknown}`}>of {countOf(roundCount, 'compaction')}</Hinted>
        </div>
      )}
    </>
  )
}
