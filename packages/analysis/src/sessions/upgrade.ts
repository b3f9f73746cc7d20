/** Reading a file again with a newer reader, which names the keys that the older one gave. */
import { groupBy } from '../lists.ts'
import { itemKey } from './item-keys.ts'
import { foldRoundLinks, type KeyedRound, keysOf, linkRound } from './keys.ts'
import type { Item, RequestSighting, TranscriptRows } from './rows.ts'
import { matchItems, matchSteps } from './unkeyed-rows.ts'

type Step = RequestSighting | KeyedRound
type Row = Step | Item

const placeOf = ({ atMs, locator }: Row): string => `${atMs} ${locator}`

/** Gives each earlier row the own key of its record, if the file still has that. */
function withOwnKeys<Keyed extends Step>(earlier: Keyed[], current: Keyed[]): Keyed[] {
  const named = groupBy(
    current.flatMap((step) => keysOf(step).map((key) => ({ key, step }))),
    ({ key }) => key,
  )
  const matches = matchSteps(earlier, current)
  return earlier.map((row) => {
    const keys = keysOf(row)
    // Several records can share a key, as a reply does with the record of its usage.
    const holder = named.get(keys[0])?.find(({ step }) => step.atMs === row.atMs)?.step
    const [ownKey] = keysOf(holder ?? matches.get(row) ?? row)
    const otherKeys = ownKey === keys[0] ? keys.slice(1) : [...keys.slice(1), keys[0]]
    return { ...row, ['requestKey' in row ? 'requestKey' : 'recordId']: ownKey, otherKeys }
  })
}

/** Whether a row is one that the older reader found in a record, and that the current reader does not. */
function findMisread(earlier: Row[], current: Row[]): (row: Row) => boolean {
  const idsOf = (row: Row): (string | number)[] =>
    'recordKey' in row ? [row.ownKey ?? itemKey(row)] : keysOf(row)
  const ids = new Set(current.flatMap(idsOf))
  const places = groupBy(current, placeOf)
  const isRestated = (row: Row): boolean => idsOf(row).some((id) => ids.has(id))
  // Once records have moved, a place says nothing of which record it holds.
  if (earlier.some((row) => !row.isGone && isRestated(row) && !places.has(placeOf(row)))) return () => false
  return (row) => {
    const others = places.get(placeOf(row))
    if (row.isGone || isRestated(row) || !others) return false
    // Where parts have keys of their own, a record can lose one and stay in its place.
    return !others.some((other) =>
      'recordKey' in other ? other.ownKey !== undefined : other.otherKeys?.length,
    )
  }
}

/** Prepares an older reader's rows to be merged with the current reader's, whose account then replaces theirs. */
export function upgradeRows(earlier: TranscriptRows, current: TranscriptRows): TranscriptRows {
  const currentRounds = foldRoundLinks(current.rounds)
  const requests = withOwnKeys(earlier.requests, current.requests)
  const rounds = withOwnKeys(foldRoundLinks(earlier.rounds), currentRounds)
  const items = matchItems(earlier.items, current.items)
  const isMisread = findMisread(
    [...requests, ...rounds, ...items],
    [...current.requests, ...currentRounds, ...current.items],
  )
  return {
    requests: requests.filter((row) => !isMisread(row)),
    rounds: rounds
      .filter((row) => !isMisread(row))
      .flatMap((round) => [round, ...round.otherKeys.map((key) => linkRound(round, key, round.seq))]),
    items: items.filter((row) => !isMisread(row)),
  }
}
