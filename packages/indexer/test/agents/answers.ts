import { totalUsage } from '@tidemark/store/queries'
import { answersOf, LIST_PRICES, scratchHome, sessionOf } from '../support/scratch-home.ts'

export function indexed(write: (home: string) => unknown) {
  const scratch = scratchHome()
  write(scratch.home)
  return scratch.index()
}

export function totalsOf(store) {
  const total = totalUsage({ store, prices: LIST_PRICES }, {})
  return { input: total.inputTokens, output: total.outputTokens, cached: total.cacheReadTokens }
}

export function itemsOf(store, sessionId: string, agent: string, laneIndex = 0) {
  const entries = sessionOf(store, sessionId, agent).lanes[laneIndex]?.entries ?? []
  return entries.filter((entry) => entry.type === 'item')
}

/** The items that the first round kept word for word. */
export function keptItems(store, sessionId: string, agent: string) {
  const kept = sessionOf(store, sessionId, agent).lanes[0]?.rounds[0]?.preservedRecordKeys
  return itemsOf(store, sessionId, agent).filter(({ recordKey }) => kept?.includes(recordKey))
}

/** What was counted, without the marks of which records are still on disk. */
export function countedIn(store) {
  const { sessions, rounds, requests, usage, lanes } = answersOf(store)
  return {
    sessions: sessions.map(({ sessionId, requestCount, roundCount }) => [
      sessionId,
      requestCount,
      roundCount,
    ]),
    rounds,
    requests,
    usage,
    entries: lanes
      .flat()
      .map(({ entries }) =>
        entries.map(({ type, kind, text, chars, isInherited }) => ({ type, kind, text, chars, isInherited })),
      ),
  }
}

export const toJsonl = (records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('')
