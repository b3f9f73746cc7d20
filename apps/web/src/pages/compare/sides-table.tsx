import type { Ladder, RungGap } from '@tidemark/contract/pages/compare'
import { type OutcomeCell, tabulateOutcomes } from '@tidemark/contract/words/compare-tables'
import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { MoneyFigure, Unknown } from '../../components/figure.tsx'
import { CountLink } from '../../components/figure-link.tsx'
import { Swatch } from '../../components/legend.tsx'
import type { SessionsSearch } from '../sessions/search.ts'

type Side = Ladder & {
  label: string
  color: string
  medianUsd: number | null
  /** Selects its sessions on the Sessions page. */
  search: SessionsSearch
}

const NO_SESSION = <Unknown reason="there is no such session" />

const FACTS: [label: string, cell: (side: Side) => ReactNode][] = [
  [
    'Sessions',
    ({ search, sessionCount }) => <CountLink to="/sessions" search={search} count={sessionCount} />,
  ],
  [
    'Typical length',
    ({ medianRequests }) => (medianRequests === null ? NO_SESSION : countOf(medianRequests, 'request')),
  ],
  [
    'Typical cost',
    ({ sessionCount, medianUsd }) =>
      sessionCount === 0 ? (
        NO_SESSION
      ) : (
        <MoneyFigure money={{ usd: medianUsd, isEstimated: false, isPartial: false }} />
      ),
  ],
]

type SidesTableProps = { sides: Side[]; gaps: RungGap[]; caution: string }

/** Two groups of sessions in two columns, whoever defined them. */
export function SidesTable({ sides, gaps, caution }: SidesTableProps): ReactNode {
  const outcomes = tabulateOutcomes(sides, gaps)
  const title = sides.map(({ label }) => label).join(' beside ')
  return (
    <section aria-label={title} className="panel py-4!">
      <table className="w-full table-fixed tabular-nums">
        <thead>
          <tr>
            <th scope="col" className="md:w-56">
              <span className="sr-only">Figure</span>
            </th>
            {sides.map(({ label, color }) => (
              <th key={label} scope="col" className="pb-1.5 text-left font-semibold">
                <span className="flex items-center gap-2">
                  <span className="flex max-sm:hidden">
                    <Swatch color={color} />
                  </span>
                  {label}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {FACTS.map(([label, cell]) => (
            <Row key={label} label={label} cells={sides.map(cell)} />
          ))}
        </tbody>
        <tbody>
          <tr className="border-t">
            <th scope="rowgroup" colSpan={3} className="pt-2 pb-1 text-left text-xs font-normal text-muted">
              <b className="font-semibold text-ink">{outcomes.title}.</b> {caution}
            </th>
          </tr>
          {outcomes.rows.map(({ label, cells }) => (
            <Row
              key={label}
              label={label}
              cells={cells.map((cell, index) => (
                <ShareBar key={sides[index]?.label} {...cell} color={sides[index]?.color} />
              ))}
              isRuled={false}
            />
          ))}
        </tbody>
      </table>
    </section>
  )
}

type RowProps = { label: string; cells: ReactNode[]; isRuled?: boolean }

function Row({ label, cells: [first, second], isRuled = true }: RowProps): ReactNode {
  return (
    <tr className={isRuled ? 'border-t' : ''}>
      <th scope="row" className="py-1 pr-2 text-left font-normal text-muted">
        {label}
      </th>
      <td className="pr-4 md:pr-8">{first}</td>
      <td>{second}</td>
    </tr>
  )
}

function ShareBar({ share, text, color }: OutcomeCell & { color?: string }): ReactNode {
  if (share === null) return text
  return (
    <span className="flex items-center gap-2">
      <span className="w-10 shrink-0">{text}</span>
      <svg aria-hidden height={10} className="w-0 max-w-80 grow">
        <rect width="100%" height={10} rx={2} className="fill-wash" />
        <rect width={`${share * 100}%`} height={10} rx={2} fill={color} />
      </svg>
    </span>
  )
}
