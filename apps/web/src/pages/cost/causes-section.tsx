import type { Cost } from '@tidemark/contract/cost'
import { countOf } from '@tidemark/contract/format'
import { REBUILD_CAUSES } from '@tidemark/contract/rebuild-words'
import type { CauseTotal } from '@tidemark/contract/rebuilds'
import type { ReactNode } from 'react'
import { Card } from '../../components/card.tsx'
import { Explain } from '../../components/explain.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { Loaded } from '../../components/states.tsx'
import { BarList, type BarRow } from './bar-list.tsx'
import { CauseLink } from './cause-link.tsx'
import { amountOf, Quantity, useSize } from './quantity.tsx'
import { useCost, useListUnit } from './use-cost.ts'

const LEADING_CAUSES = 3
const ROUND_LOOK = 'border border-dashed border-round bg-round/40'
const REBUILD_LOOK = 'border border-dashed border-cache-miss bg-cache-miss-soft'

/** The costliest first, in the unit shown. */
function useCauseRows(): (causes: CauseTotal[]) => BarRow[] {
  const sizeOf = useSize()
  const toRow = ({ cause, rebuildCount, cost }: CauseTotal): BarRow => ({
    key: cause,
    label: (
      <>
        {REBUILD_CAUSES[cause].label}
        <span className="text-muted"> · {countOf(rebuildCount, 'rebuild')}</span>
      </>
    ),
    note: REBUILD_CAUSES[cause].remedy,
    pieces: [{ size: sizeOf(cost), look: cause === 'compaction' ? ROUND_LOOK : REBUILD_LOOK }],
    figure: (
      <CauseLink cause={cause}>
        <Quantity amount={cost} />
      </CauseLink>
    ),
  })
  return (causes) => causes.toSorted((a, b) => sizeOf(b.cost) - sizeOf(a.cost)).map(toRow)
}

function Unseen({ unseenSessionCount }: Cost): ReactNode {
  return (
    unseenSessionCount > 0 && (
      <p className="mt-4 text-xs text-muted">
        Leaves out {countOf(unseenSessionCount, 'session')} whose use of the cache is not recorded or not yet
        analysed.
      </p>
    )
  )
}

/** The summary's leading chart: the whole bill of the rounds, beside what else made the cache be rebuilt. */
export function RoundsAgainstRebuildsSection(): ReactNode {
  const [toRows, sizeOf, unit] = [useCauseRows(), useSize(), useListUnit()]
  const billRow = ({ total }: Cost): BarRow => ({
    key: 'bill',
    label: 'Compaction',
    note: `Summarising, rebuild and re-reading${total.roundCount > 0 ? ` · ${countOf(total.roundCount, 'round')}` : ''}`,
    pieces: [{ size: sizeOf(amountOf(total, 'bill')), look: ROUND_LOOK }],
    figure: (
      <FigureLink to="/rounds" search={{ sort: 'bill', unit }}>
        <Quantity amount={amountOf(total, 'bill')} reason="the rounds are unpriced or not recorded" />
      </FigureLink>
    ),
  })
  return (
    <Card
      title="Compaction against other cache rebuilds"
      note={
        <>
          The costliest reasons why the context was sent again at full price{' '}
          <Explain topic="cache-rebuilds" />
        </>
      }
    >
      <Loaded query={useCost()} what="the causes" height={260}>
        {(cost) => (
          <>
            <BarList
              isLeading
              rows={[
                billRow(cost),
                ...toRows(cost.causes.filter(({ cause }) => cause !== 'compaction')).slice(0, LEADING_CAUSES),
              ]}
            />
            <Unseen {...cost} />
          </>
        )}
      </Loaded>
    </Card>
  )
}

export function CausesSection(): ReactNode {
  const toRows = useCauseRows()
  return (
    <Card
      title="Cache rebuilds by cause"
      note={
        <>
          What the lost tokens cost beyond reading them from the cache. A round’s bill has a smaller figure,
          its premium over continuing <Explain topic="cache-rebuilds" />
        </>
      }
    >
      <Loaded query={useCost()} what="the causes" height={260}>
        {(cost) => (
          <>
            <BarList isLeading rows={toRows(cost.causes)} />
            <Unseen {...cost} />
          </>
        )}
      </Loaded>
    </Card>
  )
}
