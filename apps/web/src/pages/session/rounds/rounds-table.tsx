import type { LaneView } from '@tidemark/contract/pages/session'
import type { ReactNode } from 'react'
import { Card } from '../../../components/card.tsx'
import { type Column, Table } from '../../../components/table.tsx'
import { FIGURES, type RoundFigure } from '../../rounds/round-figures.tsx'
import { MAIN_LANE, useLaneName } from '../lanes/lane-name.ts'
import type { LaneRound, ListedRounds } from './listed-rounds.ts'

type FigureColumn = { figure: RoundFigure; className?: string; pick?: (round: LaneRound) => unknown }

/** The open round's card has what a narrow screen leaves out, and the reason why a column has no value. */
const FIGURE_COLUMNS: FigureColumn[] = [
  { figure: FIGURES.before },
  { figure: FIGURES.after },
  { figure: FIGURES.kept, className: '[td&]:font-semibold' },
  { figure: FIGURES.segment, className: 'max-md:hidden', pick: (round) => round.segmentBytes },
  { figure: FIGURES.summary, className: 'max-md:hidden', pick: (round) => round.summaryBytes },
  {
    figure: FIGURES.survived,
    className: 'max-sm:hidden [td&]:font-semibold',
    pick: (round) => round.survivedShare,
  },
  { figure: FIGURES.breakEven, className: 'max-md:hidden', pick: (round) => round.payback },
]

function listColumns(rounds: LaneRound[]): Column<LaneRound>[] {
  return FIGURE_COLUMNS.filter(({ pick }) => rounds.some((round) => pick?.(round) !== null)).map(
    ({ figure, className = '' }) => ({
      header: figure.label,
      cell: figure.show,
      isNumeric: true,
      className: `[td&]:align-baseline max-xl:[th&]:whitespace-normal max-sm:pr-0 ${className}`,
    }),
  )
}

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
        columns={[roundColumn, ...listColumns(rounds.shown)]}
        rows={rounds.shown}
        rowKey={(round) => `${round.lane} ${round.recordId}`}
        rowClassName={(round) =>
          round === rounds.open ? 'bg-round/5' : round.isInherited ? 'text-muted' : ''
        }
      />
    </Card>
  )
}
