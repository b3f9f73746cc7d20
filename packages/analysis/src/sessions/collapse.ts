/** Reduces each transcript to one sighting per request and round. */
import { compareText } from '../lists.ts'
import { unifyKeys } from './keys.ts'
import { correctOddTimes } from './odd-times.ts'
import type { RequestSighting, SessionRows, Transcript } from './rows.ts'
import { settlePartialUsage } from './run-totals.ts'
import { foldByKey, mergeCopies, mergeLines, mergeWithinFile } from './sightings.ts'

/** Ids that a gateway used for several requests, each with the smallest size seen under it. */
function findReusedKeys(family: SessionRows[]): Map<string, number> {
  const sightings = family.flatMap(({ transcripts }) => transcripts.flatMap(({ requests }) => requests))
  const reusable = new Set(sightings.filter((row) => row.isKeyReusable).map((row) => row.requestKey))
  const smallest = new Map<string, number>()
  const reused = new Set<string>()
  for (const { requestKey, contextTokens } of sightings) {
    if (contextTokens === null || !reusable.has(requestKey)) continue
    const known = smallest.get(requestKey) ?? contextTokens
    if (known !== contextTokens) reused.add(requestKey)
    smallest.set(requestKey, Math.min(known, contextTokens))
  }
  return new Map([...smallest].filter(([key]) => reused.has(key)))
}

/** Different sizes under one id are different requests. A placeholder with no size belongs to the next line that has one. */
function splitReusedKeys(requests: RequestSighting[], reusedKeys: Map<string, number>): RequestSighting[] {
  if (reusedKeys.size === 0) return requests
  const sizes = new Map<string, number>()
  for (const { requestKey, contextTokens } of requests)
    if (contextTokens !== null) sizes.set(requestKey, contextTokens)
  return requests
    .toReversed()
    .map((row) => {
      const smallest = reusedKeys.get(row.requestKey)
      if (smallest === undefined) return row
      const size = row.contextTokens ?? sizes.get(row.requestKey) ?? smallest
      sizes.set(row.requestKey, size)
      return { ...row, requestKey: `${row.requestKey}#${size}` }
    })
    .reverse()
}

/** Every sighting of a request takes the usage of its last revision. */
function applyRevisions(requests: RequestSighting[]): RequestSighting[] {
  const revisions = new Map(
    requests.filter((row) => row.metering === 'revised').map((row) => [row.requestKey, row]),
  )
  if (revisions.size === 0) return requests
  return requests.map((row) => {
    const last = revisions.get(row.requestKey)
    return last ? { ...row, usage: last.usage, contextTokens: last.contextTokens, metering: null } : row
  })
}

/** A reply's lines follow each other in their lane. When its id turns up again later, that is a copy. */
function joinLines(requests: RequestSighting[]): RequestSighting[] {
  const replies: RequestSighting[] = []
  const latestByLane = new Map<string, number>()
  for (const row of requests) {
    const index = latestByLane.get(row.lane) ?? -1
    const latest = replies[index]
    if (latest?.requestKey === row.requestKey && latest.isGone === row.isGone)
      replies[index] = mergeLines(latest, row)
    else latestByLane.set(row.lane, replies.push(row) - 1)
  }
  return replies
}

/** The order in which a session's transcripts are believed. It does not depend on when they were indexed. */
export function compareTranscripts(a: Transcript, b: Transcript): number {
  return (
    Number(b.metadata.hasMainLane) - Number(a.metadata.hasMainLane) ||
    b.metadata.recordCount - a.metadata.recordCount ||
    Number(a.isGone) - Number(b.isGone) ||
    compareText(a.path, b.path)
  )
}

/** A family is the sessions that share a request or round. */
export function collapseFamily(stored: SessionRows[]): SessionRows[] {
  const family = unifyKeys(stored)
  const reusedKeys = findReusedKeys(family)
  return family.map(({ sessionId, transcripts }) => {
    const folded = transcripts.toSorted(compareTranscripts).map((transcript) => {
      const requests = joinLines(splitReusedKeys(applyRevisions(transcript.requests), reusedKeys))
      return {
        ...transcript,
        requests: [...foldByKey(requests, (row) => row.requestKey, mergeCopies).values()],
        rounds: [...foldByKey(transcript.rounds, (row) => row.recordId, mergeWithinFile).values()],
      }
    })
    return { sessionId, transcripts: settlePartialUsage(folded).map(correctOddTimes) }
  })
}
