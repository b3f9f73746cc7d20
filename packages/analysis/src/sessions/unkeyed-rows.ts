/**
 * Release 0.1.0 took some keys from a record's neighbours, and stored none from the record alone. If the file has lost
 * those neighbours, no reader can name such a key again. The row is then known by what it holds of its record.
 */
import { groupBy } from '../lists.ts'
import { type KeyedRound, keysOf } from './keys.ts'
import type { Item, RequestSighting } from './rows.ts'

type Step = RequestSighting | KeyedRound

const figuresOf = (row: Step): string =>
  `${row.lane} ${JSON.stringify('requestKey' in row ? row.usage : row.summaryChars)}`

/** Null for a round whose summary cannot be read, which has nothing to tell it from another of the same moment. */
function momentAndFiguresOf(row: Step): string | null {
  const isBare = row.atMs === null || ('recordId' in row && row.summaryChars === null)
  return isBare ? null : `${row.atMs} ${figuresOf(row)}`
}

/** A request can be recorded twice, moments apart, and a round can lose its summary. */
function lastingPartOf(row: Step): string {
  return 'requestKey' in row ? figuresOf(row) : `${row.lane} ${row.atMs}`
}

/** From each earlier row whose key no record names, to the one record of the same file that it can have come from. */
export function matchSteps(earlier: Step[], current: Step[]): Map<Step, Step> {
  const [named, stored] = [new Set(current.flatMap(keysOf)), new Set(earlier.flatMap(keysOf))]
  const unnamed = earlier.filter((row) => !row.otherKeys?.length && !named.has(keysOf(row)[0]))
  const matches = new Map<Step, Step>()
  if (unnamed.length === 0) return matches
  const candidates = current.filter((row) => 'recordId' in row || row.otherKeys?.length)
  const twins = groupBy(candidates, momentAndFiguresOf)
  twins.delete(null)
  const unknown = groupBy(
    candidates.filter((row) => !keysOf(row).some((key) => stored.has(key))),
    lastingPartOf,
  )
  for (const row of unnamed) {
    const [match, rival] = twins.get(momentAndFiguresOf(row)) ?? unknown.get(lastingPartOf(row)) ?? []
    if (match && (!rival || keysOf(rival).some((key) => keysOf(match).includes(key)))) matches.set(row, match)
  }
  return matches
}

/** Gives each earlier item that has no key of its own that of the item with the same moment, kind and size. */
export function matchItems(earlier: Item[], current: Item[]): Item[] {
  const contentOf = ({ lane, atMs, kind, callKey, chars }: Item): string =>
    `${lane} ${atMs} ${kind} ${callKey ?? chars}`
  const waiting = groupBy(current.filter(({ ownKey }) => ownKey !== undefined).reverse(), contentOf)
  return earlier.flatMap((item) => {
    const alike = item.ownKey === undefined ? waiting.get(contentOf(item)) : undefined
    if (!alike) return item
    const same = alike.pop()
    // With none left, it was stored twice, under two numbers.
    return same ? { ...item, ownKey: same.ownKey } : []
  })
}
