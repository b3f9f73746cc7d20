import type { SessionType } from '@tidemark/contract/pages/enums'
import type { KneeView } from '@tidemark/contract/pages/knee'
import type { Interval } from '@tidemark/contract/v1/common'
import { formatEnds, formatRatio, MEASURE_NAMES } from '@tidemark/contract/words/compare'
import { countOf, formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Hinted } from '../../../components/figure.tsx'
import { FoldedCard } from '../../../components/fold.tsx'
import { IntervalBar, reachOf } from '../intervals.tsx'
import { Footnote } from '../notes.tsx'

/** On this scale twice and half as frequent lie equally far from no difference. */
function toLog({ value, low, high }: Interval): Interval {
  return { value: Math.log(value), low: Math.log(low), high: Math.log(high) }
}

type CutsFoldProps = { view: KneeView; type?: SessionType }

export function CutsFold({ view: { cuts, kneeTokens, kneeMeasure }, type }: CutsFoldProps): ReactNode {
  const reach = reachOf(
    cuts.map(({ ratio }) => toLog(ratio)),
    Math.LN2,
  )
  const measures = [...new Set(cuts.map(({ measure }) => measure))]
  return (
    <FoldedCard title={type ? `Sizes tested in ${type} sessions` : 'Sizes tested'}>
      {measures.map((measure) => (
        <div key={measure} className="border-t py-2 last:pb-0">
          <h3 className="mb-1">{MEASURE_NAMES[measure].label}</h3>
          <dl>
            {cuts
              .filter((cut) => cut.measure === measure)
              .map(({ cutTokens, sessionCount, ratio }) => (
                <div key={cutTokens} className="flex items-center gap-2 text-right tabular-nums">
                  <dt className="w-10 text-left text-muted">
                    <Hinted hint={`Tested in ${countOf(sessionCount, 'session')}`}>
                      {formatTokens(cutTokens)}
                    </Hinted>
                  </dt>
                  <dd className="flex grow items-center gap-2">
                    <IntervalBar
                      interval={toLog(ratio)}
                      reach={reach}
                      className={
                        cutTokens === kneeTokens && measure === kneeMeasure ? 'text-failure' : 'text-muted'
                      }
                    />
                    <span className="w-12 font-semibold">{formatRatio(ratio.value)}×</span>
                    <span className="w-20 text-xs whitespace-nowrap text-muted">
                      {formatEnds(ratio, formatRatio)}
                    </span>
                  </dd>
                </div>
              ))}
          </dl>
        </div>
      ))}
      <Footnote>
        The rate above each size over the rate below it, within the same sessions, with 95% intervals. The
        line is no difference. Since many sizes are tried, one has to clear it by a wide margin.
      </Footnote>
    </FoldedCard>
  )
}
