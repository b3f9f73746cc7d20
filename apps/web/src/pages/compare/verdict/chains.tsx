import type { ChainComparison, WorkLadder } from '@tidemark/contract/pages/chains'
import { describeChainsLeftOut } from '@tidemark/contract/words/compare'
import { countOf, formatCount, formatPoints, formatShare } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useReport } from '../../../api/use-api.ts'
import { CountLink } from '../../../components/figure-link.tsx'
import { Loaded } from '../../../components/states.tsx'
import { type Column, figureColumn, numberColumn, Table } from '../../../components/table.tsx'
import { Estimate } from '../intervals.tsx'
import { Footnote } from '../notes.tsx'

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

function WorkTable({ comparison }: { comparison: ChainComparison }): ReactNode {
  const tallyOf = ({ rungs }: WorkLadder) => rungs.find((tally) => tally.rung === 'committed')
  const gapOf = ({ group }: WorkLadder) =>
    comparison.gaps.find(({ against }) => against === group)?.rungs.find((gap) => gap.rung === 'committed')
  const columns: Column<WorkLadder>[] = [
    { header: 'Work', cell: (ladder) => <GroupCell ladder={ladder} /> },
    figureColumn('Median requests', 'medianRequests', {
      unit: 'count',
      reason: 'no such work',
      className: 'max-sm:hidden',
    }),
    numberColumn(
      { header: 'Reached', className: 'max-sm:hidden' },
      (ladder) => `${formatCount(tallyOf(ladder)?.reachedCount ?? null)} of ${formatCount(ladder.workCount)}`,
    ),
    numberColumn({ header: 'Committed or shipped', className: WRAPPING }, (ladder) => (
      <Estimate
        interval={tallyOf(ladder)?.reachedShare ?? null}
        format={formatShare}
        reason="too few for a share"
      />
    )),
    ...GAP_VIEWS.map(({ view, reason, ...column }) => ({
      ...column,
      isNumeric: true,
      cell(ladder: WorkLadder) {
        const gap = gapOf(ladder)
        return gap && <Estimate interval={gap[view]} format={formatPoints} reason={reason} />
      },
    })),
  ]
  return <Table label="Outcomes by kind of work" columns={columns} rows={comparison.groups} />
}

function GroupCell({ ladder: { group, label, workCount, sessionCount } }: { ladder: WorkLadder }): ReactNode {
  return (
    <>
      <div>{label}</div>
      <div className="text-xs text-muted">
        {group === 'handed-off' && `${countOf(workCount, 'chain')}, `}
        <CountLink
          to="/sessions"
          search={{ work: group }}
          className="link whitespace-nowrap"
          count={sessionCount}
          noun="session"
        />
      </div>
    </>
  )
}

export function Chains(): ReactNode {
  const query = useReport<ChainComparison>('compare/chains')
  return (
    <Loaded query={query} what="the handoffs" height={44}>
      {(comparison) => {
        const { headline, hasEnoughData, leftOut } = comparison
        const omitted = describeChainsLeftOut(leftOut)
        return (
          <>
            <p>{headline}</p>
            {hasEnoughData && <WorkTable comparison={comparison} />}
            <Footnote>
              A chain is the sessions that continue one piece of work through a clear, a plan or a handoff.
              {hasEnoughData &&
                ' Gaps are handed-off work minus the row, in points, with 95% intervals. You choose when to hand off, so they show no cause.'}
              {omitted && ` ${omitted}`}
            </Footnote>
          </>
        )
      }}
    </Loaded>
  )
}
