import type { Grouping } from '@tidemark/contract/v1/enums'
import { isPeriod } from '@tidemark/contract/words/spend'
import { ask, type Context } from '@tidemark/reports/context'
import { facets } from '@tidemark/reports/facets'
import { listSpend } from '@tidemark/reports/spend/groups'
import { exportTotals } from '@tidemark/reports/totals'
import { type FilterFlags, prepareQuestion } from '../open-index.ts'
import { print } from '../terminal/output.ts'
import { describeSpend } from '../terminal/spend.ts'

export async function runSpend({ by, ...flags }: FilterFlags & { by: Grouping }): Promise<void> {
  const { context, filter } = await prepareQuestion(flags, by === 'pull-request' ? 'second' : 'first')
  const sorting = isPeriod(by)
    ? ({ sort: 'at', order: 'asc' } as const)
    : ({ sort: 'cost', order: 'desc' } as const)
  const query = { ...filter, ...sorting, by, offset: 0, limit: Number.MAX_SAFE_INTEGER }
  const describe = (asked: Context): string =>
    describeSpend(listSpend(asked, query), exportTotals(asked, filter), facets(asked))
  print(ask(context, describe, {}))
}
