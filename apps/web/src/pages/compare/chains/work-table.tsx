import type { ChainComparison, WorkLadder } from '@tidemark/contract/pages/chains'
import { countOf, formatCount, formatPoints, formatShare } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Figure, Unknown } from '../../../components/figure.tsx'
import { FigureLink } from '../../../components/figure-link.tsx'
import { type Column, Table } from '../../../components/table.tsx'

type Interval = WorkLadder['rungs'][number]['reachedShare']

const WRAPPING = 'max-sm:whitespace-normal!'

const GAP_VIEWS = [
  { view: 'raw', header: 'Raw gap', className: 'max-sm:hidden', reason: 'too few sessions of this kind' },
  {
    view: 'adjusted',
    header: 'Gap at like length',
    className: WRAPPING,
    reason: 'too few are of like length',
  },
] as const

export function WorkTable({ comparison }: { comparison: ChainComparison }): ReactNode {
  const tallyOf = ({ rungs }: WorkLadder) => rungs.find((tally) => tally.rung === 'committed')
  const gapOf = ({ group }: WorkLadder) =>
    comparison.gaps.find(({ against }) => against === group)?.rungs.find((gap) => gap.rung === 'committed')
  const columns: Column<WorkLadder>[] = [
    { header: 'Work', cell: (ladder) => <GroupCell ladder={ladder} /> },
    {
      header: 'Median requests',
      isNumeric: true,
      className: 'max-sm:hidden',
      cell: ({ medianRequests }) => <Figure value={medianRequests} unit="count" reason="no such work" />,
    },
    {
      header: 'Reached',
      isNumeric: true,
      className: 'max-sm:hidden',
      cell: (ladder) =>
        `${formatCount(tallyOf(ladder)?.reachedCount ?? null)} of ${formatCount(ladder.workCount)}`,
    },
    {
      header: 'Committed or shipped',
      className: WRAPPING,
      isNumeric: true,
      cell: (ladder) => (
        <Estimate
          interval={tallyOf(ladder)?.reachedShare ?? null}
          format={formatShare}
          reason="too few for a share"
        />
      ),
    },
    ...GAP_VIEWS.map(({ view, reason, ...column }) => ({
      ...column,
      isNumeric: true,
      cell(ladder: WorkLadder) {
        const gap = gapOf(ladder)
        return gap && <Estimate interval={gap[view]} format={formatPoints} reason={reason} />
      },
    })),
  ]
  return (
    <Table
      label="Outcomes by kind of work"
      columns={columns}
      rows={comparison.groups}
      rowKey={({ group }) => group}
    />
  )
}

function GroupCell({ ladder: { group, label, workCount, sessionCount } }: { ladder: WorkLadder }): ReactNode {
  return (
    <>
      <div>{label}</div>
      <div className="text-xs text-muted">
        {group === 'handed-off' && `${countOf(workCount, 'chain')}, `}
        <FigureLink to="/sessions" search={{ work: group }} className="link whitespace-nowrap">
          {countOf(sessionCount, 'session')}
        </FigureLink>
      </div>
    </>
  )
}

type EstimateProps = { interval: Interval; format: (value: number) => string; reason: string }

function Estimate({ interval, format, reason }: EstimateProps): ReactNode {
  if (interval === null) return <Unknown reason={reason} />
  return (
    <>
      <b className="font-semibold">{format(interval.value)}</b>
      <div className="text-xs whitespace-nowrap text-muted">
        {format(interval.low)} to {format(interval.high)}
      </div>
    </>
  )
}
