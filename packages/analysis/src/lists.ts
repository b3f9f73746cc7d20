import { median } from 'simple-statistics'

export function addToGroup<Row, Key>(groups: Map<Key, Row[]>, key: Key, row: Row): void {
  if (!groups.get(key)?.push(row)) groups.set(key, [row])
}

export function groupBy<Row, Key>(rows: Iterable<Row>, keyOf: (row: Row) => Key): Map<Key, Row[]> {
  const groups = new Map<Key, Row[]>()
  for (const row of rows) addToGroup(groups, keyOf(row), row)
  return groups
}

/** How many of the rising values are at most `limit`, by bisection. */
export function countAtMost(rising: readonly number[], limit: number): number {
  let low = 0
  let high = rising.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((rising[middle] ?? Infinity) <= limit) low = middle + 1
    else high = middle
  }
  return low
}

/** The same in every locale. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b)
}

export function sumOf<Row>(rows: readonly Row[], valueOf: (row: Row) => number): number {
  return rows.reduce((sum, row) => sum + valueOf(row), 0)
}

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

/** Of the known values. */
export function medianOf(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null)
  return known.length > 0 ? median(known) : null
}
