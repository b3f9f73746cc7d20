/**
 * Routes each record of a chat. A round has no marker: it is a message with a snapshot, then a reply that no model
 * wrote, then the kept messages again under new ids.
 */
import { hashKey } from '../hash-key.ts'
import { asObject, asObjects, asString, asTimeMs, isObject, type JsonObject } from '../json.ts'
import type { Format, Output, RecordPlace } from '../jsonl/format.ts'
import { finishConversation, identify, Recorder } from '../recorder.ts'
import { joinTexts, words } from '../text.ts'
import { readReply, userItems } from './messages.ts'
import { type State, startState } from './state.ts'

type Reading = { state: State; recorder: Recorder; place: RecordPlace }
type Snapshot = NonNullable<State['snapshot']>

/** Added to a locator, since a quoted snapshot that is read alone cannot be told from a real one. */
const AS_PROMPT = ':prompt'
const NOTICES = words('info warning error')
/** The kept messages are written in one go. */
const KEPT_TAIL_MS = 1000

function listedMessages(record: JsonObject): JsonObject[] {
  return 'id' in record ? [record] : asObjects(asObject(record.$set).messages ?? record.messages)
}

function messagesSince(place: RecordPlace, offset: number): JsonObject[] {
  return Array.from(place.lookBack(offset)).flatMap(({ record }) => listedMessages(record))
}

function readsLikeSnapshot(message: JsonObject): boolean {
  const text = joinTexts(message.content).trimStart()
  const openedAt = text.indexOf('<state_snapshot>')
  return openedAt === 0 || (openedAt > 0 && text.includes('</state_snapshot>', openedAt))
}

/** A model's reply may lack its tokens at first, but it names the model. */
function isAcknowledgement({ type, tokens, model }: JsonObject): boolean {
  return type === 'gemini' && !isObject(tokens) && asString(model) === null
}

function findMessage({ place }: Reading, { id, offset }: Snapshot, siblings: JsonObject[]): JsonObject {
  return [...messagesSince(place, offset), ...siblings].find((message) => message.id === id) ?? {}
}

/** No acknowledgement followed, so the user wrote it. */
function readQuotedSnapshot(reading: Reading, snapshot: Snapshot, siblings: JsonObject[]): void {
  const { state, recorder } = reading
  const message = findMessage(reading, snapshot, siblings)
  const ownPlace = { ...recorder.place }
  Object.assign(recorder.place, { atMs: asTimeMs(message.timestamp), locator: snapshot.locator + AS_PROMPT })
  recorder.items(snapshot.id, userItems(state, message))
  Object.assign(recorder.place, ownPlace)
}

function readRound(reading: Reading, snapshot: Snapshot, siblings: JsonObject[]): void {
  const { state, recorder } = reading
  const { id, offset } = snapshot
  recorder.round(id, { summary: joinTexts(findMessage(reading, snapshot, siblings).content) || null })
  state.keptTail = {
    roundId: id,
    atMs: recorder.place.atMs,
    segmentOffset: state.segmentOffset,
    isPlaced: false,
  }
  state.segmentOffset = offset
}

/** The kept messages are the end of the segment, from the last prompt that reads like the first of them. */
function placeKeptTail(
  { recorder, place }: Reading,
  tail: NonNullable<State['keptTail']>,
  first: JsonObject,
): void {
  tail.isPlaced = true
  const messages = messagesSince(place, tail.segmentOffset)
  const segment = messages.slice(
    0,
    Math.max(
      0,
      messages.findIndex(({ id }) => id === tail.roundId),
    ),
  )
  const content = JSON.stringify(first.content)
  const start = segment.findLastIndex(
    (message) => message.type === first.type && JSON.stringify(message.content) === content,
  )
  if (start === -1) return
  const ids = segment.slice(start).flatMap(({ id }) => asString(id) ?? [])
  recorder.amendRound(tail.roundId, { preservedRecordIds: [...new Set(ids)] })
}

function noteEchoes({ metadata }: State, ...ids: string[]): void {
  metadata.echoRecordKeys ??= []
  metadata.echoRecordKeys.push(...ids.map(hashKey))
}

function readMessage(reading: Reading, message: JsonObject, siblings: JsonObject[]): void {
  const { state, recorder, place } = reading
  const { snapshot, keptTail } = state
  const id = asString(message.id) ?? ''
  const hasUsage = isObject(message.tokens)
  const sinceRoundMs = (asTimeMs(message.timestamp) ?? 0) - (keptTail?.atMs ?? 0)
  state.snapshot = null
  if (keptTail && !hasUsage && sinceRoundMs <= KEPT_TAIL_MS) {
    if (!keptTail.isPlaced) placeKeptTail(reading, keptTail, message)
    return noteEchoes(state, id)
  }
  state.keptTail = null
  if (snapshot && isAcknowledgement(message)) {
    noteEchoes(state, snapshot.id, id)
    return readRound(reading, snapshot, siblings)
  }
  if (snapshot) readQuotedSnapshot(reading, snapshot, siblings)
  if (message.type === 'gemini') readReply(state, recorder, id, message)
  else if (message.type === 'user') {
    const { offset, locator } = place
    if (readsLikeSnapshot(message) && !locator.endsWith(AS_PROMPT)) state.snapshot = { id, offset, locator }
    else recorder.items(id, userItems(state, message))
  } else if (!NOTICES.has(asString(message.type) ?? ''))
    recorder.unknown(message.type ?? Object.keys(message)[0])
}

export function isHeader(record: JsonObject): boolean {
  return typeof record.sessionId === 'string' && typeof record.projectHash === 'string'
}

function readHeader(state: State, header: JsonObject): void {
  const sessionId = asString(header.sessionId)
  if (header.kind === 'subagent' && state.folderSessionId !== null && sessionId !== null)
    identify(state, state.folderSessionId, sessionId)
  else identify(state, sessionId)
}

function translate(state: State, record: JsonObject, place: RecordPlace, output: Output): void {
  if (isHeader(record)) readHeader(state, record)
  const recorder = new Recorder(state, output, {
    ...place,
    atMs: asTimeMs(record.timestamp ?? record.startTime),
  })
  const reading = { state, recorder, place }
  if (isHeader(record) || isObject(record.$set)) {
    const { summary, messages } = asObject(record.$set ?? record)
    state.metadata.generatedTitle = asString(summary) ?? state.metadata.generatedTitle
    const listed = asObjects(messages)
    for (const message of listed) {
      recorder.place.atMs = asTimeMs(message.timestamp)
      readMessage(reading, message, listed)
    }
  } else if ('$patch' in record || '$rewindTo' in record) {
    // These change only what is sent next. What they remove was still billed, and did happen.
    state.keptTail = null
  } else readMessage(reading, record, [])
}

export const geminiFormat: Format<State> = {
  hasHeader: true,
  start: startState,
  isRecord: (value) =>
    isHeader(value) || '$set' in value || '$patch' in value || ('type' in value && 'timestamp' in value),
  translate,
  finish: finishConversation,
}
