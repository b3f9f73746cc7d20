import type { BillPart, Cost } from '@tidemark/contract/pages/cost'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Unknown } from '../../components/figure.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { Stat, Stats } from '../../components/stat.tsx'
import { amountOf, Quantity } from './quantity.tsx'
import { useListUnit } from './use-cost.ts'

const SUMS: { part: BillPart; label: string; topic: string }[] = [
  { part: 'bill', label: 'Cost', topic: 'cost-of-a-compaction' },
  { part: 'saved', label: 'Re-sending saved', topic: 'what-it-saved' },
  { part: 'net', label: 'Net saving', topic: 'break-even' },
]

export function PaybackStats({ total, weighed: byUnit, paybacks }: Cost): ReactNode {
  const unit = useListUnit()
  const weighed = byUnit[unit === 'tokens' ? unit : 'usd']
  const isSubset = weighed.roundCount < total.roundCount
  const { roundCount, paidBackCount, medianRequests } = paybacks
  return (
    <>
      <p className="text-muted">
        A smaller context makes each later request cheaper, until the window would have filled.
        {isSubset &&
          ` This covers the ${formatCount(weighed.roundCount)} of ${countOf(total.roundCount, 'compaction')} whose whole cost is known.`}
      </p>
      <Stats>
        {SUMS.map(({ part, label, topic }) => (
          <Stat key={part} label={label} topic={topic}>
            <FigureLink to="/rounds" search={{ sort: 'bill', unit, weighed: isSubset || undefined }}>
              <Quantity amount={amountOf(weighed, part)} reason="a part has no price or is not recorded" />
            </FigureLink>
          </Stat>
        ))}
        <Stat
          label="Paid back"
          note={
            medianRequests !== null && `Typically after ~${countOf(Math.round(medianRequests), 'request')}`
          }
        >
          {roundCount === 0 ? (
            <Unknown reason="no compaction has a price and a request on both sides" />
          ) : (
            `~${formatCount(paidBackCount)} of ${formatCount(roundCount)}`
          )}
        </Stat>
      </Stats>
    </>
  )
}
