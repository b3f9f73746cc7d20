/** For a client that logs each request's usage apart from the transcript, with no id in common. */
import { groupBy } from '../lists.ts'
import type { RequestSighting, Transcript } from './rows.ts'
import { foldByKey } from './sightings.ts'

type Pair = [logged: RequestSighting, seen: RequestSighting]

const isLogged = ({ metering }: RequestSighting): boolean => metering === 'logged'
const isLog = ({ requests }: Transcript): boolean => requests.some(isLogged)
const timeOf = ({ atMs }: { atMs: number | null }): number => atMs ?? 0

function distinctInTime(rows: RequestSighting[]): RequestSighting[] {
  const byKey = foldByKey(
    rows,
    ({ requestKey }) => requestKey,
    (first) => first,
  )
  return [...byKey.values()].sort((a, b) => timeOf(a) - timeOf(b))
}

/** Pairs each row of the shorter list with one of the longer, keeping their order, and as near in time as that allows. */
function pairInOrder(first: RequestSighting[], second: RequestSighting[]): Pair[] {
  if (first.length > second.length) return pairInOrder(second, first).map(([a, b]) => [b, a])
  let next = 0
  return first.flatMap((row, index): Pair[] => {
    const gapMs = (at: number): number => Math.abs(timeOf(second[at] ?? row) - timeOf(row))
    const lastChoice = second.length - first.length + index
    while (next < lastChoice && gapMs(next + 1) <= gapMs(next)) next++
    const partner = second[next++]
    return partner ? [[row, partner]] : []
  })
}

/** Finds each request's row in the log, by request key: one with the same counts, or else the same output. */
function matchRows(log: RequestSighting[], seen: RequestSighting[]): Map<string, RequestSighting> {
  const outputOf = ({ usage }: RequestSighting): string => `${usage?.outputTokens}`
  const matches = new Map<string, RequestSighting>()
  for (const countsOf of [(row: RequestSighting) => `${outputOf(row)} ${row.contextTokens}`, outputOf]) {
    const taken = new Set(matches.values())
    const unmatched = seen.filter(({ requestKey }) => !matches.has(requestKey))
    const untaken = log.filter((row) => !taken.has(row))
    const waiting = groupBy(unmatched, countsOf)
    for (const [counts, rows] of groupBy(untaken, countsOf))
      for (const [logged, { requestKey }] of pairInOrder(rows, waiting.get(counts) ?? []))
        matches.set(requestKey, logged)
  }
  return matches
}

/** Numbers each row to go before the first of the transcript's rows that is as late. */
function placeInTime(rows: RequestSighting[], { requests, rounds, items }: Transcript): RequestSighting[] {
  const held = [...requests, ...rounds, ...items].sort((a, b) => a.seq - b.seq)
  const endSeq = (held.at(-1)?.seq ?? 0) + 1
  let passed = 0
  return rows.map((row) => {
    while (passed < held.length && timeOf(held[passed] ?? row) < timeOf(row)) passed++
    return { ...row, seq: (held[passed]?.seq ?? endSeq) - 0.5 }
  })
}

/** Moves a session's logged usage into its transcripts, where it completes or adds a request. Those rows stay `logged`. */
export function applyUsageLog(transcripts: Transcript[]): Transcript[] {
  if (!transcripts.some(isLog)) return transcripts
  if (transcripts.every(isLog))
    return transcripts.map((log) => ({
      ...log,
      metadata: { ...log.metadata, hasMainLane: true, hidesRounds: true },
    }))
  const rows = transcripts.flatMap(({ requests }) => requests)
  const log = distinctInTime(rows.filter(isLogged))
  const seen = distinctInTime(rows.filter(({ metering }) => metering === null || metering === 'output-only'))
  const matches = matchRows(log, seen)
  const matched = new Set(matches.values())
  // Where the transcript shows the conversation's requests, one that it lacks was made for something else.
  const showsRequests = seen.some(({ purpose }) => purpose === 'ordinary')
  const added = log
    .filter((row) => !matched.has(row))
    .map((row) => (showsRequests && row.purpose === 'ordinary' ? { ...row, purpose: 'side' as const } : row))
  const complete = (row: RequestSighting): RequestSighting => {
    const logged = row.metering === 'output-only' && matches.get(row.requestKey)
    if (!logged) return row
    const { usage, contextTokens, metering } = logged
    return { ...row, usage, contextTokens, metering, model: logged.model ?? row.model }
  }
  return transcripts.map((transcript) => {
    if (isLog(transcript)) return { ...transcript, requests: [] }
    const requests = [...transcript.requests.map(complete), ...placeInTime(added, transcript)]
    return { ...transcript, requests: requests.sort((a, b) => a.seq - b.seq) }
  })
}
