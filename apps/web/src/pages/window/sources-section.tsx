import type { WindowReport } from '@tidemark/contract/pages/window'
import { SOURCE_NAMES } from '@tidemark/contract/words/cost'
import { formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Explain } from '../../components/explain.tsx'
import { Figure, MoneyFigure } from '../../components/figure.tsx'
import { Swatch } from '../../components/legend.tsx'
import { SOURCE_COLORS } from './source-colors.ts'

/** Below this a share reads "<0.1%", which needs no tilde. */
const LEAST_SHOWN_SHARE = 0.001

/** One bar for the average context, over the share and carry cost of each of its sources. */
export function SourcesSection({ sources, carry }: WindowReport): ReactNode {
  const shown = sources.filter(({ sentShare }) => sentShare > 0)
  return (
    <>
      <p className="text-muted">
        Sending {formatTokens(carry.sentTokens)} tokens of context cost{' '}
        <MoneyFigure money={carry.spend} reason="no request has a price" />. <Explain topic="attribution" />
      </p>
      <div>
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
                <Figure value={sentShare} unit="share" isEstimated={sentShare >= LEAST_SHOWN_SHARE} />
              </dd>
              <dd className="text-muted max-xl:w-20 max-xl:text-right">
                <MoneyFigure money={cost} />
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </>
  )
}
