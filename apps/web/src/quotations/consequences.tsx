import type { Consequence, Repeats } from '@tidemark/contract/pages/memory'
import { formatCount } from '@tidemark/contract/words/format'
import { CONSEQUENCE_NAMES } from '@tidemark/contract/words/memory'
import type { ReactNode } from 'react'
import { formatDateTime } from '../components/dates.ts'
import { Figure, MoneyFigure, Unknown } from '../components/figure.tsx'
import { type Column, numberColumn, Table } from '../components/table.tsx'
import { QuotedText, TranscriptLink } from './quotation.tsx'

function Rate({ rate, chances }: { rate: Repeats['noRound']; chances: string }): ReactNode {
  const { repeatCount, chanceCount } = rate
  if (chanceCount === 0) return <Unknown reason={`there were no ${chances} in these stretches`} />
  return (
    <>
      <Figure value={repeatCount / chanceCount} unit="share" />
      <span className="block text-xs text-muted">
        {formatCount(repeatCount)} of {formatCount(chanceCount)}
        <span className="max-sm:hidden"> {chances}</span>
      </span>
    </>
  )
}

const COLUMNS: Column<Repeats>[] = [
  { header: 'After a compaction', cell: ({ kind }) => CONSEQUENCE_NAMES[kind].name },
  numberColumn('Times', ({ count }) => formatCount(count)),
  numberColumn(
    { header: 'Cost', className: 'max-sm:hidden' },
    ({ count, cost }) => count > 0 && <MoneyFigure money={cost} />,
  ),
  ...(['acrossRound', 'noRound'] as const).map((side) => ({
    header: side === 'noRound' ? 'With no compaction' : 'Across a compaction',
    isNumeric: true,
    className: '[th]:whitespace-normal',
    cell: (repeats: Repeats) => (
      <Rate rate={repeats[side]} chances={CONSEQUENCE_NAMES[repeats.kind].chances} />
    ),
  })),
]

export const REPEATS_NOTE =
  'Times and cost count the repeats of something that a compaction dropped. The two rates count every repeat, over equal stretches of up to 40 requests: across the compaction, and just before it.'

export function RepeatsTable({ repeats }: { repeats: Repeats[] }): ReactNode {
  return <Table label="Repeated work" columns={COLUMNS} rows={repeats} />
}

/** Work that was done twice, with both occurrences side by side. */
export function ConsequenceList({ consequences }: { consequences: Consequence[] }): ReactNode {
  return (
    <ul className="empty:hidden">
      {consequences.map(({ session, lane, roundNumber, kind, earlier, later, cost }, index) => (
        <li key={index} className="border-t py-3">
          <p className="mb-2 flex justify-between gap-4">
            <span className="font-semibold">{CONSEQUENCE_NAMES[kind].name}</span>
            <MoneyFigure money={cost} />
          </p>
          <div className="grid gap-2 sm:grid-cols-2">
            {[earlier, later].map((occurrence) => (
              <div key={occurrence.entryIndex} className="min-w-0 rounded-md border p-3">
                <p className="flex justify-between gap-4 text-xs leading-6 text-muted">
                  <span className="whitespace-nowrap">
                    {occurrence === later ? 'After it' : `Before round ${roundNumber}`}
                  </span>
                  <TranscriptLink place={{ session, lane, entryIndex: occurrence.entryIndex }} isOnPage>
                    {occurrence.at ? formatDateTime(occurrence.at) : 'Show in transcript'}
                  </TranscriptLink>
                </p>
                <QuotedText text={occurrence.text} />
              </div>
            ))}
          </div>
        </li>
      ))}
    </ul>
  )
}
