import type { Money } from '@tidemark/contract/pages/common'
import { formatCount } from '@tidemark/contract/words/format'
import { MoneyFigure } from '../../components/figure.tsx'
import { type Column, figureColumn, numberColumn } from '../../components/table.tsx'

/** How large something was, for how long it was carried, and what that cost. */
export const CARRY_COLUMNS: Column<{ tokens: number; requestCount: number; cost: Money }>[] = [
  figureColumn('Tokens', 'tokens', { unit: 'tokens', isEstimated: true }),
  numberColumn({ header: 'Requests', className: 'max-sm:hidden' }, ({ requestCount }) =>
    formatCount(requestCount),
  ),
  numberColumn('Cost', ({ cost }) => <MoneyFigure money={cost} />),
]
