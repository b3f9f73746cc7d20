/**
 * A request or round is stored under a key that its record alone gives. Its other keys are those that a copy, a
 * companion record or an older reader knows it by. Sightings that have any key in common are the same.
 */
import { groupBy } from '../lists.ts'
import type { RequestSighting, RoundSighting, SessionRows } from './rows.ts'

export type KeyedRound = RoundSighting & { otherKeys: string[] }
type Keys = [own: string, ...others: string[]]

export const ROUND_LINK = 'same as '

/** Rounds are found by an index on their key, so each other key is a bare row of its own, which names the round. */
export function linkRound(round: RoundSighting, otherKey: string, seq: number): RoundSighting {
  return {
    ...round,
    seq,
    recordId: otherKey,
    locator: ROUND_LINK + round.recordId,
    summary: null,
    focus: null,
    preservedRecordKeys: null,
  }
}

/** The reverse of `linkRound`. */
export function foldRoundLinks(rows: RoundSighting[]): KeyedRound[] {
  const isLink = ({ locator }: RoundSighting): boolean => locator.startsWith(ROUND_LINK)
  const links = groupBy(rows.filter(isLink), ({ locator }) => locator)
  const linkedTo = (ownKey: string): Set<string> =>
    new Set(links.get(ROUND_LINK + ownKey)?.map((row) => row.recordId))
  return rows.filter((row) => !isLink(row)).map((row) => ({ ...row, otherKeys: [...linkedTo(row.recordId)] }))
}

export function keysOf(row: RequestSighting | KeyedRound): Keys {
  return ['requestKey' in row ? row.requestKey : row.recordId, ...(row.otherKeys ?? [])]
}

/** One name for each set of keys that are linked: the lowest that a row lists first among its other keys. */
function nameKeys(rows: Keys[]): (key: string) => string {
  const parents = new Map<string, string>()
  const nameOf = (key: string): string => {
    let name = key
    for (let parent = parents.get(name); parent !== undefined; parent = parents.get(name)) name = parent
    if (name !== key) parents.set(key, name)
    return name
  }
  const shared = new Set(rows.flatMap((keys) => keys.slice(1, 2)))
  for (const [own, ...others] of rows) {
    for (const other of others) {
      const [a, b] = [nameOf(own), nameOf(other)]
      if (a === b) continue
      if (shared.has(a) === shared.has(b) ? a < b : shared.has(a)) parents.set(b, a)
      else parents.set(a, b)
    }
  }
  return nameOf
}

/**
 * A record that is read again keeps the keys that it had, and its name. Those that it has now may come from the wrong
 * neighbour, so none of them may join it to a record that was known to be another.
 */
export function keepLinks<Keyed extends RequestSighting | KeyedRound>(
  earlier: Keyed[],
  current: Keyed[],
): Keyed[] {
  const earlierKeys = earlier.map(keysOf)
  const nameOf = nameKeys(earlierKeys)
  const names = new Map(earlierKeys.flat().map((key) => [key, nameOf(key)]))
  const byOwnKey = groupBy(earlierKeys, ([own]) => own)
  return current.map((row) => {
    const [own, ...others] = keysOf(row)
    const name = names.get(own)
    if (name === undefined) return row
    for (const key of others) if (!names.has(key)) names.set(key, name)
    const had = byOwnKey.get(own)?.flatMap((keys) => keys.slice(1)) ?? []
    const keys = [...new Set([name, ...had, ...others])].filter((key) => names.get(key) === name)
    return { ...row, otherKeys: keys.some((key) => key !== own) ? keys : [] }
  })
}

/** Gives all sightings of a request or round the same key. */
export function unifyKeys(family: SessionRows[]): SessionRows[] {
  const all = family.flatMap(({ transcripts }) => transcripts)
  const requestKeys = all.flatMap(({ requests }) => requests.filter((row) => row.otherKeys).map(keysOf))
  const requestName = nameKeys(requestKeys)
  const roundName = nameKeys(all.flatMap(({ rounds }) => foldRoundLinks(rounds).map(keysOf)))
  return family.map(({ sessionId, transcripts }) => ({
    sessionId,
    transcripts: transcripts.map((transcript) => ({
      ...transcript,
      requests:
        requestKeys.length === 0
          ? transcript.requests
          : transcript.requests.map((row) => ({ ...row, requestKey: requestName(row.requestKey) })),
      rounds: foldRoundLinks(transcript.rounds).map(({ otherKeys: _otherKeys, ...row }) => ({
        ...row,
        recordId: roundName(row.recordId),
        summarisingKey: row.summarisingKey && requestName(row.summarisingKey),
      })),
    })),
  }))
}
