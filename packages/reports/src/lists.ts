import type { Page, Paging } from '@tidemark/contract/v1/common'

export { groupBy } from '@tidemark/analysis/lists'

export function sumOf<Row>(rows: Row[], valueOf: (row: Row) => number): number {
  return rows.reduce((sum, row) => sum + valueOf(row), 0)
}

const collator = new Intl.Collator('en', { numeric: true })

/** Stable, with unknown values last in either direction. */
export function sortBy<Row>(
  rows: Row[],
  valueOf: (row: Row) => string | number | null,
  order: 'asc' | 'desc',
): Row[] {
  const direction = order === 'asc' ? 1 : -1
  return rows
    .map((row) => ({ row, value: valueOf(row) }))
    .sort(({ value: a }, { value: b }) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null)
      return direction * (typeof a === 'string' ? collator.compare(a, String(b)) : a - Number(b))
    })
    .map(({ row }) => row)
}

export function takePage<Row, Item>(
  rows: Row[],
  { limit, offset }: Paging,
  toItem: (row: Row) => Item,
): Page<Item> {
  return { items: rows.slice(offset, offset + limit).map(toItem), total: rows.length, limit, offset }
}
