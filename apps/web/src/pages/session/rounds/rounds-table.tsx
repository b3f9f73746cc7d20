import type { LaneView } from '@tidemark/contract/session'
import type { ReactNode } from 'react'
import { Card } from '../../../components/card.tsx'
import { type Column, Table } from '../../../components/table.tsx'
import { MAIN_LANE, useLaneName } from '../lanes/lane-name.ts'
import type { LaneRound } from './lane-round.ts'
import { FIGURES, type RoundFigure } from './round-figures.tsx'
import type { ListedRounds } from './use-listed-rounds.ts'

function columnOf({ label, show }: RoundFigure, className = ''): Column<LaneRound> {
  return {
    header: label,
    cell: show,
    isNumeric: true,
    className: `[td&]:align-baseline max-xl:[th&]:whitespace-normal max-sm:pr-0 ${className}`,
  }
}

/** What a narrow screen leaves out is on the open round's card. */
const FIGURE_COLUMNS = [
  columnOf(FIGURES.before),
  columnOf(FIGURES.after),
  columnOf(FIGURES.kept, '[td&]:font-semibold'),
  columnOf(FIGURES.segment, 'max-md:hidden xl:pl-6'),
  columnOf(FIGURES.summary, 'max-md:hidden'),
  columnOf(FIGURES.survived, 'max-sm:hidden [td&]:font-semibold'),
  columnOf(FIGURES.breakEven, 'max-md:hidden'),
]

export function RoundsTable({ lanes, rounds }: { lanes: LaneView[]; rounds: ListedRounds }): ReactNode {
  const nameOf = useLaneName(lanes)
  const roundColumn: Column<LaneRound> = {
    header: 'Round',
    className: '[td&]:align-baseline max-sm:pr-0',
    cell: ({ roundNumber, lane }) => (
      <p className="max-w-20 truncate tabular-nums lg:max-w-48">
        {roundNumber} {lane !== MAIN_LANE && <span className="text-xs text-muted">{nameOf(lane)}</span>}
      </p>
    ),
  }
  return (
    <Card title="Before and after">
      <Table
        label="Compactions"
        columns={[roundColumn, ...FIGURE_COLUMNS]}
        rows={rounds.shown}
        rowKey={(round) => `${round.lane} ${round.recordId}`}
        rowClassName={(round) =>
          round === rounds.open ? 'bg-round/5' : round.isInherited ? 'text-muted' : ''
        }
      />
    </Card>
  )
}
