import type { Cost } from '@tidemark/contract/pages/cost'
import { countOf } from '@tidemark/contract/words/format'
import { type ReactNode } from 'react'
import { Card } from '../../components/card.tsx'
import { Figure, MoneyFigure } from '../../components/figure.tsx'
import { useShowAll } from '../../components/show-all.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import { type Column, figureColumn, numberColumn, Table } from '../../components/table.tsx'
import { SpendLink } from '../sessions/spend-link.tsx'
import { Quantity, useSize } from './quantity.tsx'
import { useCost } from './use-cost.ts'

const FIRST_SHOWN = 8

type ModelRow = Cost['models'][number]

const TOKENS = { unit: 'tokens', className: 'max-sm:hidden' } as const

const COLUMNS: Column<ModelRow>[] = [
  {
    header: 'Model',
    className: 'wrap-anywhere',
    cell: ({ model }) => <SpendLink search={{ model, sort: 'cost' }}>{model}</SpendLink>,
  },
  figureColumn('Requests', 'requestCount', { unit: 'count' }),
  figureColumn('Input', 'inputTokens', TOKENS),
  figureColumn('Cache read', 'cacheReadTokens', TOKENS),
  figureColumn('Cache write', 'cacheWriteTokens', TOKENS),
  figureColumn('Output', 'outputTokens', TOKENS),
  numberColumn('Spend', ({ spend }) => (
    <b className="font-semibold">
      <Quantity amount={spend} />
    </b>
  )),
]

function Models({ models }: Pick<Cost, 'models'>): ReactNode {
  const [showsAll, showAllButton] = useShowAll(models.length, FIRST_SHOWN)
  const sizeOf = useSize()
  const sorted = models.toSorted((a, b) => sizeOf(b.spend) - sizeOf(a.spend))
  return (
    <>
      <Table
        label="Spend by model"
        columns={COLUMNS}
        rows={showsAll ? sorted : sorted.slice(0, FIRST_SHOWN)}
        rowKey={({ model }) => model}
      />
      {showAllButton}
    </>
  )
}

export function ModelsSection(): ReactNode {
  return (
    <Card title="Spend by model" note="Tokens as the transcripts record them" topic="spend">
      <Loaded query={useCost()} what="the spend by model" height={200}>
        {({ models, missingOutput }) => (
          <>
            {models.length === 0 ? <EmptyState title="No requests" /> : <Models models={models} />}
            {missingOutput.requestCount > 0 && <MissingOutput {...missingOutput} />}
          </>
        )}
      </Loaded>
    </Card>
  )
}

function MissingOutput({ requestCount, tokens, cost }: Cost['missingOutput']): ReactNode {
  return (
    <p className="mt-4 rounded-lg bg-wash p-4 text-muted">
      <strong className="font-semibold text-ink">
        The spend leaves out <Figure value={tokens} unit="tokens" isEstimated /> output tokens, worth{' '}
        <MoneyFigure money={cost} />.
      </strong>{' '}
      For {countOf(requestCount, 'request')}, an older client recorded a placeholder instead of the length of
      the reply. Totals stay as recorded.
    </p>
  )
}
