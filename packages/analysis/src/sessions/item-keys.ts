import { groupBy } from '../lists.ts'
import type { Item } from './rows.ts'

export type ItemKey = string | number

/** Most records have one part, and spelling out their number would be a tenth of loading a session. */
export function keyOfPart(recordKey: number, part: number): ItemKey {
  return part === 0 ? recordKey : `${recordKey}:${part}`
}

/** The key that an item shares with its copies. */
export function itemKey({ firstKey, recordKey, part }: Item): ItemKey {
  return firstKey ?? keyOfPart(recordKey, part)
}

/** Ways to recognise an item in a rewritten file, the surest first. Each gives null where it does not apply. */
const MARKS: ((item: Item) => ItemKey | null)[] = [
  (item) => `${item.ownKey} ${itemKey(item)}`,
  (item) => item.ownKey ?? null,
  // One of the two was stored before its reader gave it a key of its own, or the file has new times.
  (item) => `${itemKey(item)} ${item.chars}`,
]

/**
 * Finds each item of a rewritten file among those read before, and gives both the same keys. The item keeps the key
 * that it had, which its copies still have.
 */
export function alignItems(earlier: Item[], current: Item[]): { earlier: Item[]; current: Item[] } {
  if (current.every(({ ownKey }) => ownKey === undefined)) return { earlier, current }
  const [earlierOf, currentOf] = [new Map<Item, Item>(), new Map<Item, Item>()]
  for (const markOf of MARKS) {
    const waiting = groupBy(earlier.filter((item) => !currentOf.has(item)).reverse(), markOf)
    waiting.delete(null)
    for (const item of current) {
      const match = earlierOf.has(item) ? undefined : waiting.get(markOf(item))?.pop()
      if (!match) continue
      earlierOf.set(item, match)
      currentOf.set(match, item)
    }
  }
  return {
    earlier: earlier.map((item) => ({ ...item, ownKey: (currentOf.get(item) ?? item).ownKey })),
    current: current.map((item) => {
      const firstKey = itemKey(earlierOf.get(item) ?? item)
      return firstKey === itemKey(item) ? item : { ...item, firstKey }
    }),
  }
}
