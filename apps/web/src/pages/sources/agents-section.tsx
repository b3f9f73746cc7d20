import type { Sources } from '@tidemark/contract/pages/sources'
import type { ReactNode } from 'react'
import { type Column, figureColumn, Table } from '../../components/table.tsx'

type Agent = Sources['agents'][number]

const LEVELS: Record<Agent['supplies'][number]['level'], ReactNode> = {
  yes: <span className="text-muted">Yes</span>,
  partly: 'Partly',
  no: <span className="font-semibold">No</span>,
}

function columnsFor(agents: Agent[]): Column<Agent>[] {
  return [
    { header: 'Agent', className: 'whitespace-nowrap', cell: ({ name }) => name },
    ...(agents[0]?.supplies ?? []).map(
      ({ label }, index): Column<Agent> => ({
        header: label,
        cell: ({ supplies }) => LEVELS[supplies[index]?.level ?? 'no'],
      }),
    ),
    figureColumn('Files', 'fileCount', { unit: 'count' }),
  ]
}

export function AgentsSection({ agents }: Sources): ReactNode {
  return (
    <>
      <Table label="Agents" columns={columnsFor(agents)} rows={agents} />
      <p className="text-xs text-muted">
        What an agent does not record is shown as unknown, and stays out of averages.
      </p>
      <div>
        {agents.map((agent) => (
          <Gaps key={agent.name} {...agent} />
        ))}
      </div>
    </>
  )
}

function Gaps({ name, fileCount, supplies }: Agent): ReactNode {
  return (
    <details open={fileCount > 0} className="border-t py-2 text-xs last:pb-0">
      <summary className="cursor-pointer rounded-xs py-1">What {name} leaves out</summary>
      <dl className="mt-1 grid gap-x-6 gap-y-1 text-muted sm:grid-cols-[10rem_1fr]">
        {supplies.map(
          ({ label, note }) =>
            note !== null && (
              <div key={label} className="contents">
                <dt>{label}</dt>
                <dd>{note}</dd>
              </div>
            ),
        )}
      </dl>
    </details>
  )
}
