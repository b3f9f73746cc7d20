import type { Page } from '@tidemark/contract/v1/common'

export { groupBy, sumOf } from '@tidemark/analysis/lists'

/** Stable, with unknown values last in either direction. */
export function sortBy<Row>(rows: Row[], valueOf: (row: Row) => number | null, order: 'asc' | 'desc'): Row[] {
  const direction = order === 'asc' ? 1 : -1
  return rows
    .map((row) => ({ row, value: valueOf(row) }))
    .sort(({ value: a }, { value: b }) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null)
      return direction * (a - b)
    })
    .map(({ row }) => row)
}

export function mapPage<Row, Item>(page: Page<Row>, toItem: (row: Row) => Item): Page<Item> {
  return { ...page, items: page.items.map(toItem) }
}
