import type { Money } from '@tidemark/contract/pages/common'
import type { ContextSource } from '@tidemark/contract/pages/enums'
import { SOURCE_NAMES } from '@tidemark/contract/words/cost'
import type { ReactNode } from 'react'
import { Swatch } from '../../charts/legend.tsx'
import { MoneyFigure } from '../../components/figure.tsx'
import { EstimatedShare } from './estimated-share.tsx'
import { SOURCE_COLORS } from './source-colors.ts'

type Row = { source: ContextSource; sentShare: number; cost: Money }

/** One bar for the average context, over the share and carry cost of each of its sources. */
export function SourceList({ rows }: { rows: Row[] }): ReactNode {
  const shown = rows.filter(({ sentShare }) => sentShare > 0)
  return (
    <>
      <div aria-hidden className="flex h-8 gap-px overflow-hidden rounded-md">
        {shown.map(({ source, sentShare }) => (
          <span
            key={source}
            className="min-w-0.5"
            style={{ flex: `${sentShare * 100} 0 0`, background: SOURCE_COLORS[source] }}
          />
        ))}
      </div>
      <dl className="mt-4 grid gap-x-12 gap-y-2 sm:grid-cols-2 xl:grid-cols-4">
        {shown.map(({ source, sentShare, cost }) => (
          <div key={source} className="flex items-baseline gap-2 xl:flex-wrap xl:gap-y-0">
            <dt className="flex grow items-center gap-2 xl:basis-full">
              <Swatch color={SOURCE_COLORS[source]} />
              {SOURCE_NAMES[source]}
            </dt>
            <dd className="font-semibold xl:ml-4.5">
              <EstimatedShare share={sentShare} />
            </dd>
            <dd className="text-muted max-xl:w-20 max-xl:text-right">
              <MoneyFigure money={cost} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  )
}
