export function groupBy<Row, Key>(rows: Iterable<Row>, keyOf: (row: Row) => Key): Map<Key, Row[]> {
  const groups = new Map<Key, Row[]>()
  for (const row of rows) {
    const key = keyOf(row)
    if (!groups.get(key)?.push(row)) groups.set(key, [row])
  }
  return groups
}

/** The same in every locale. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b)
}
