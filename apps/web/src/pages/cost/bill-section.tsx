import type { Cost, Weighed } from '@tidemark/contract/cost'
import { countOf, formatCount } from '@tidemark/contract/format'
import type { ReactNode } from 'react'
import { Card } from '../../components/card.tsx'
import { Explain } from '../../components/explain.tsx'
import { Unknown } from '../../components/figure.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { Stat, Stats } from '../../components/stat.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import { BarList } from './bar-list.tsx'
import { BILL_PARTS } from './bill-parts.tsx'
import { amountOf, Quantity, useSize } from './quantity.tsx'
import { useCost, useCostSearch, useListUnit } from './use-cost.ts'

export function BillSection(): ReactNode {
  return (
    <Card title="The bill for compaction">
      <Loaded query={useCost()} what="the bill" height={320}>
        {(cost) =>
          cost.total.roundCount === 0 ? <EmptyState title={cost.noRoundsSentence} /> : <Bill {...cost} />
        }
      </Loaded>
    </Card>
  )
}

function Bill({ total, weighed: byUnit, paybacks }: Cost): ReactNode {
  const weighed = byUnit[useCostSearch().unit ?? 'usd']
  return (
    <div className="grid gap-6">
      <BillStats weighed={weighed} paybacks={paybacks} />
      {weighed.roundCount < total.roundCount && (
        <p className="text-xs text-muted">
          This card covers the {formatCount(weighed.roundCount)} of {countOf(total.roundCount, 'round')} whose
          whole bill is known. With what is known of the rest, the bill is{' '}
          <Quantity amount={amountOf(total, 'bill')} />.
        </p>
      )}
      <Parts {...weighed} />
    </div>
  )
}

type RoundsStatProps = { label: string; topic: string; note: ReactNode; children: ReactNode }

function RoundsStat({ label, topic, note, children }: RoundsStatProps): ReactNode {
  const [cost, unit] = [useCost().data, useListUnit()]
  const isSubset = cost && cost.weighed[unit ?? 'usd'].roundCount < cost.total.roundCount
  return (
    <Stat
      label={
        <>
          {label}
          <Explain topic={topic} />
        </>
      }
      note={note}
    >
      <FigureLink to="/rounds" search={{ sort: 'bill', unit, weighed: isSubset || undefined }}>
        {children}
      </FigureLink>
    </Stat>
  )
}

function BillStats({ weighed, paybacks }: { weighed: Weighed; paybacks: Cost['paybacks'] }): ReactNode {
  const { roundCount, paidBackCount, medianRequests } = paybacks
  return (
    <Stats>
      <RoundsStat
        label="Bill"
        topic="round-bill"
        note={
          <>
            Median round <Quantity amount={weighed.medianBill} reason="no priced round" />
          </>
        }
      >
        <Quantity amount={amountOf(weighed, 'bill')} />
      </RoundsStat>
      <RoundsStat label="Carry saved" topic="carry-saved" note="Until the window would have filled">
        <Quantity amount={amountOf(weighed, 'saved')} />
      </RoundsStat>
      <RoundsStat label="Net saving" topic="break-even" note="Carry saved, less the bill">
        <Quantity amount={amountOf(weighed, 'net')} reason="no round’s whole bill is known" />
      </RoundsStat>
      <RoundsStat
        label="Rounds that paid back"
        topic="break-even"
        note={medianRequests !== null && `Typically after ~${countOf(Math.round(medianRequests), 'request')}`}
      >
        {roundCount === 0 ? (
          <Unknown reason="no round has a price and a request on both sides" />
        ) : (
          `~${formatCount(paidBackCount)} of ${formatCount(roundCount)}`
        )}
      </RoundsStat>
    </Stats>
  )
}

function Parts(weighed: Weighed): ReactNode {
  const sizeOf = useSize()
  const rows = BILL_PARTS.map(({ key, topic, label, explanation, look }) => ({
    key,
    label: (
      <>
        {label}
        {key === 'summarisingRecorded' && (
          <span className="text-muted">
            {' '}
            · {formatCount(weighed.recordedRoundCount)} of {countOf(weighed.roundCount, 'round')}
          </span>
        )}
        <Explain topic={topic} />
      </>
    ),
    note: explanation,
    pieces: [{ size: sizeOf(amountOf(weighed, key)), look }],
    figure: <Quantity amount={amountOf(weighed, key)} />,
  }))
  return <BarList rows={rows} />
}
