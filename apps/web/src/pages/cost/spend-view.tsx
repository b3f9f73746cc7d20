import type { Cost } from '@tidemark/contract/pages/cost'
import type { SpendList, SpendRow } from '@tidemark/contract/pages/spend'
import { GROUPINGS } from '@tidemark/contract/v1/enums'
import { capitalise } from '@tidemark/contract/words/compare'
import { countOf } from '@tidemark/contract/words/format'
import {
  GROUPING_WORDS,
  groupHeader,
  isPeriod,
  isPersonal,
  ROUNDS_UNRECORDED,
} from '@tidemark/contract/words/spend'
import type { ReactNode } from 'react'
import { useFacets, useReport } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { Figure, MoneyFigure } from '../../components/figure.tsx'
import { useListLimit } from '../../components/list-end.tsx'
import { PagedTable } from '../../components/paged-table.tsx'
import { Segmented } from '../../components/segmented.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import { type Column, figureColumn, numberColumn } from '../../components/table.tsx'
import { useChangeSearch } from '../../url/filter.ts'
import { CostFrame } from './cost-frame.tsx'
import { GroupName } from './group-name.tsx'
import { Quantity, useSize } from './quantity.tsx'
import { type CostSearch, sortIn } from './search.ts'
import { type CostOrder, useCost, useCostSearch, useHeadlines } from './use-cost.ts'

const OPTIONS = GROUPINGS.map((value) => ({ value, label: capitalise(GROUPING_WORDS[value].noun) }))

type SpendColumn = Column<SpendRow, CostOrder['sort']>

const TOKENS = { unit: 'tokens', className: 'max-md:hidden' } as const
const WIDE_COUNT = { unit: 'count', className: 'max-sm:hidden' } as const

const TOKEN_COLUMNS: SpendColumn[] = [
  figureColumn('Input', 'inputTokens', TOKENS),
  figureColumn('Cache read', 'cacheReadTokens', TOKENS),
  figureColumn('Cache write', 'cacheWriteTokens', TOKENS),
  figureColumn('Output', 'outputTokens', TOKENS),
]

const INFERRED: SpendColumn = numberColumn(
  'Inferred',
  ({ key, inferredShare }) => key !== null && <Figure value={inferredShare} unit="share" />,
)

/** `share` is of the largest row. */
function Bar({ share }: { share: number }): ReactNode {
  return (
    <span aria-hidden className="ml-8 w-40 max-lg:hidden">
      {share > 0 && (
        <span className="block h-2 min-w-0.5 rounded-xs bg-rest/70" style={{ width: `${share * 100}%` }} />
      )}
    </span>
  )
}

function Groups({ list, ...order }: { list: SpendList } & CostOrder): ReactNode {
  const { by } = list
  // A share of the whole would rank people as well as an order would.
  const isInDollars = useCostSearch().unit === 'share' && isPersonal(by)
  const sizeOf = useSize()
  // What has no key is often most of the spend, and would leave the other bars no room.
  const barSize = ({ key, spend }: SpendRow): number => (key === null ? 0 : sizeOf(spend))
  const largest = Math.max(...list.items.map(barSize)) || 1
  const columns: SpendColumn[] = [
    {
      header: groupHeader(by),
      sort: isPeriod(by) ? 'at' : undefined,
      className: 'wrap-anywhere',
      cell: (row) => <GroupName by={by} row={row} />,
    },
    figureColumn('Sessions', 'sessionCount', WIDE_COUNT),
    figureColumn('Requests', 'requestCount', WIDE_COUNT),
    ...(by === 'model' ? TOKEN_COLUMNS : []),
    figureColumn('Compactions', 'roundCount', { unit: 'count', reason: ROUNDS_UNRECORDED }),
    ...(by === 'pull-request' ? [INFERRED] : []),
    numberColumn(
      { header: 'Spend', sort: isPersonal(by) ? undefined : 'cost', className: '[td&]:font-semibold' },
      (row) => (
        <div className="flex items-center justify-end">
          {!isPersonal(by) && <Bar share={barSize(row) / largest} />}
          <span className="lg:min-w-20">
            {isInDollars ? <MoneyFigure money={row.spend} /> : <Quantity amount={row.spend} />}
          </span>
        </div>
      ),
    ),
  ]
  return (
    <PagedTable
      label={`Spend by ${GROUPING_WORDS[by].noun}`}
      columns={columns}
      page={list}
      rowKey={({ key, repository }) => `${key} ${repository}`}
      {...order}
    />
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

export function SpendView(): ReactNode {
  const { by = 'model', unit, offset, order = 'desc', sort = isPeriod(by) ? 'at' : 'cost' } = useCostSearch()
  const [cost, changeSearch, limit] = [useCost(), useChangeSearch<CostSearch>(), useListLimit(12)]
  const query = useReport<SpendList>('spend', { by, sort: sortIn(unit, sort), order, offset, limit })
  const { noun, note = 'As the transcripts record it.' } = GROUPING_WORDS[by]
  const { machines = [], people = [] } = useFacets().data ?? {}
  const options = OPTIONS.filter(
    ({ value }) => value === by || !isPersonal(value) || (value === 'machine' ? machines : people).length > 1,
  )
  const missingOutput = cost.data?.missingOutput
  return (
    <CostFrame query={cost} headline={useHeadlines()?.spend}>
      <Card
        title={`Spend by ${noun}`}
        note={note}
        topic={by === 'pull-request' ? 'pull-requests' : 'spend-by-group'}
        actions={
          <Segmented
            label="Group by"
            options={options}
            value={by}
            onChange={(chosen) => changeSearch({ by: chosen, sort: undefined, order: undefined })}
          />
        }
      >
        <Loaded query={query} what="the spend" height={200}>
          {(list) =>
            list.total === 0 ? (
              <EmptyState title="No requests" />
            ) : (
              <Groups list={list} sort={sort} order={order} />
            )
          }
        </Loaded>
        {missingOutput && missingOutput.requestCount > 0 && <MissingOutput {...missingOutput} />}
      </Card>
    </CostFrame>
  )
}
