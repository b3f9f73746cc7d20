import type { ChoiceOption } from '@tidemark/contract/pages/enums'
import type { Outlook } from '@tidemark/contract/pages/what-if'
import { countOf, formatUsd } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { ReferenceLine } from 'recharts'
import { COLORS, ESTIMATE_DASH, X_AXIS } from '../../../charts/chart-style.ts'
import { Figure, MoneyFigure } from '../../../components/figure.tsx'
import { Swatch } from '../../../components/legend.tsx'
import { type Column, numberColumn, Table } from '../../../components/table.tsx'
import { RunningCostChart } from './running-cost-chart.tsx'

const LOOKS: { option: ChoiceOption; label: string; color: string; dash: string }[] = [
  { option: 'continue', label: 'Continue', color: COLORS.context, dash: ESTIMATE_DASH },
  { option: 'compact', label: 'Compact', color: COLORS.round, dash: '10 3' },
  { option: 'fresh', label: 'Start fresh', color: COLORS.muted, dash: '2 3' },
]

type Row = (typeof LOOKS)[number] & Outlook['forecasts'][ChoiceOption]

function describeCrossover({ option, crossoverRequests, costsUsd }: Row): string {
  if (option === 'continue') return ''
  if (crossoverRequests === null) return `over ${countOf(costsUsd.length - 1, 'request')}`
  return `~${countOf(crossoverRequests, 'request')}`
}

const COLUMNS: Column<Row>[] = [
  {
    header: 'Choice',
    cell: ({ label, color }) => (
      <span className="flex items-center gap-2 whitespace-nowrap">
        <Swatch color={color} />
        {label}
      </span>
    ),
  },
  numberColumn('Cheaper after', describeCrossover),
]

const EXPECTED_COLUMNS: Column<Row>[] = [
  numberColumn(
    'Expected',
    ({ expected }) =>
      expected && <MoneyFigure money={{ usd: expected.meanUsd, isEstimated: true, isPartial: false }} />,
  ),
  numberColumn(
    { header: '10% to 90%', className: 'text-muted max-sm:hidden' },
    ({ expected }) => expected && `${formatUsd(expected.lowUsd)}–${formatUsd(expected.highUsd)}`,
  ),
  numberColumn(
    { header: 'Cheaper in', className: 'max-sm:hidden' },
    ({ option, expected }) =>
      expected && option !== 'continue' && <Figure value={expected.cheaperShare} unit="share" isEstimated />,
  ),
]

type OutlookPanelProps = {
  title: string
  note: string
  outlook: Outlook
  lastRequest: number
  topUsd: number
  usualRequests: number | null
}

export function OutlookPanel({ title, note, outlook, usualRequests, ...axes }: OutlookPanelProps): ReactNode {
  const rows = LOOKS.map((look): Row => ({ ...look, ...outlook.forecasts[look.option] }))
  return (
    <div className="min-w-0">
      <h3 className="text-xs text-muted">
        {title}, {note}
      </h3>
      <RunningCostChart
        label={`${title}: the price of each choice`}
        axisLabel="Requests still to come"
        lines={rows.map((row) => ({ ...row, usd: row.costsUsd }))}
        {...axes}
        height={240}
      >
        {usualRequests !== null && (
          <ReferenceLine
            x={usualRequests}
            stroke={COLORS.rest}
            label={{ ...X_AXIS.tick, value: 'Usual', position: 'top' }}
          />
        )}
      </RunningCostChart>
      <div className="mt-2">
        <Table
          label={title}
          columns={usualRequests === null ? COLUMNS : [...COLUMNS, ...EXPECTED_COLUMNS]}
          rows={rows}
        />
      </div>
    </div>
  )
}
