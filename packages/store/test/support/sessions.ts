/** Made-up sessions, in the form in which the indexer hands them to the store. */
import { findSession, loadFamily, packRows, saveReadings } from '@tidemark/store/sightings'
import { dropForgotten, listTranscripts } from '@tidemark/store/upkeep'

export const AGENT = 'claude-code'
const START_MS = Date.UTC(2026, 2, 2)

/** The numbers from `first` to `last`. */
export const turns = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index)

/** Each turn is a prompt and a request, which has the turn's number as its output tokens. Every third ends in a round. */
function rowsOf(keyPrefix: string, numbers: number[], text: string) {
  const rows = { requests: [], rounds: [], items: [] }
  let seq = 0
  for (const turn of numbers) {
    const key = `${keyPrefix}-${turn}`
    const row = () => ({
      seq: seq++,
      lane: 'main',
      atMs: START_MS + turn * 60_000,
      locator: key,
      isGone: false,
    })
    rows.items.push({
      ...row(),
      recordKey: recordKeyOf(keyPrefix, turn),
      part: 0,
      kind: 'prompt',
      chars: text.length,
      text,
      contentHash: null,
      name: null,
      tool: null,
      callKey: null,
      status: null,
      path: null,
      detail: null,
    })
    rows.requests.push({
      ...row(),
      requestKey: key,
      purpose: 'ordinary',
      model: 'model',
      contextTokens: 100,
      outputChars: 0,
      isKeyReusable: false,
      isRelayed: false,
      isFast: false,
      isOutputFinal: true,
      extraCharges: [],
      metering: null,
      lateByItemCount: null,
      usage: {
        inputTokens: 100,
        outputTokens: turn,
        cacheReadTokens: 0,
        cacheWriteTokens: 0,
        cacheWrite1hTokens: 0,
      },
    })
    if (turn % 3 !== 0) continue
    rows.rounds.push({
      ...row(),
      recordId: key,
      trigger: 'auto',
      summary: text,
      focus: text,
      summaryChars: 1,
      summaryBytes: 1,
      reportedPreTokens: null,
      durationMs: null,
      segmentBytes: null,
      preservedRecordKeys: null,
      summarisingKey: null,
      isSummariserOpaque: null,
      concurrentRequestCount: null,
    })
  }
  return rows
}

export const recordKeyOf = (keyPrefix: string, turn: number) => Number.parseInt(keyPrefix, 36) * 1000 + turn

/** One reading of a session's file. An id is a few letters. A fork's copies have the `keyPrefix` of its parent's id. */
export function reading(sessionId: string, numbers: number[], options = {}) {
  const {
    text = `Words of ${sessionId}`,
    cwd = '/work/app',
    path = `/agent/app/${sessionId}.jsonl`,
    keyPrefix = sessionId,
    hasMainLane = true,
    isRestarted = false,
    hasMore = false,
    readerVersion = 1,
    titleHints = [],
  } = options
  const changedAtMs = START_MS + Math.max(0, ...numbers) * 60_000
  const metadata = {
    hasMainLane,
    cwd,
    customTitle: text,
    generatedTitle: null,
    laneLabels: { helper: text },
    gitBranch: null,
    clientVersion: null,
    parentSessionId: null,
    windowTokens: null,
    startedAtMs: START_MS,
    endedAtMs: changedAtMs,
    recordCount: numbers.length,
    bytes: 1,
  }
  return {
    file: {
      path,
      folder: '/agent',
      agent: AGENT,
      changedAtMs,
      bytes: 1,
      readerVersion,
      stamp: `read at ${changedAtMs}`,
      cursor: '{}',
      tally: null,
      error: null,
      isGone: false,
    },
    isRestarted,
    hasMore,
    sessions: [{ agent: AGENT, sessionId, metadata, rows: packRows(rowsOf(keyPrefix, numbers, text)) }],
    titleHints,
  }
}

export function save(store, ...readings) {
  saveReadings(
    store,
    dropForgotten(store, readings, () => undefined),
  )
}

export function familyOf(store, sessionId: string, agent = AGENT) {
  return loadFamily(store, findSession(store, agent, sessionId), { hasItems: true })
}

export function transcriptsOf(store, sessionId: string, agent = AGENT) {
  return familyOf(store, sessionId, agent).find((member) => member.sessionId === sessionId).transcripts
}

/** The turns that are stored of each session, by its id. Throws if a request lacks its prompt or its round. */
export function historyOf(store) {
  const entries = listTranscripts(store).map(({ sessionId }) => {
    const transcripts = transcriptsOf(store, sessionId)
    const numbers = transcripts.flatMap(({ requests }) => requests.map(({ usage }) => usage.outputTokens))
    const count = (kind) => transcripts.flatMap((rows) => rows[kind]).length
    if (
      count('items') !== numbers.length ||
      count('rounds') !== numbers.filter((turn) => turn % 3 === 0).length
    )
      throw new Error(`The rows of ${sessionId} do not belong together.`)
    return [sessionId, numbers.sort((a, b) => a - b)]
  })
  return Object.fromEntries(entries)
}
