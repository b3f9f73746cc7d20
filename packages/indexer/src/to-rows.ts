/** Turning events into rows. A row starts as a copy of its event, and the store takes only the fields that it names. */
import {
  type Item,
  keyOfPart,
  linkRound,
  mergeLines,
  type RequestSighting,
  type RoundSighting,
  type TranscriptRows,
} from '@tidemark/analysis/sessions'
import { packRows, type SessionReading, type TitleHint } from '@tidemark/store/sightings'
import type {
  ItemEvent,
  OtherKeys,
  PlanReading,
  RequestEvent,
  RoundEvent,
  SessionMetadata,
  TranscriptEvent,
} from '@tidemark/transcripts/events'
import { hashContent, hashKey } from '@tidemark/transcripts/hash-key'
import { mergePlanReadings } from '@tidemark/transcripts/plan-readings'
import {
  cleanDetail,
  cleanText,
  holdsText,
  isStandingText,
  keptTermFilter,
  keptText,
  SUMMARY_CHARS,
} from './kept-text.ts'

type Batch = { rows: TranscriptRows; planReadings: PlanReading[]; nextSeq: number }

/** A row is stored under its record's own key, and lists the rest. */
function otherKeysOf(sharedKey: string, { ownKey, copyKeys, formerKeys }: OtherKeys): string[] | undefined {
  if ((ownKey ?? copyKeys ?? formerKeys) === undefined) return undefined
  const keys = [sharedKey, ...(copyKeys ?? []), ...(formerKeys ?? [])].filter(
    (key) => key !== (ownKey ?? sharedKey),
  )
  return keys.length > 0 ? keys : undefined
}

function addRequest(batch: Batch, event: RequestEvent): void {
  const { requests } = batch.rows
  const row: RequestSighting = {
    ...event,
    seq: batch.nextSeq,
    isGone: false,
    requestKey: event.ownKey ?? event.requestKey,
    otherKeys: otherKeysOf(event.requestKey, event),
    metering: event.metering ?? null,
  }
  const previous = requests.at(-1)
  // A reply is one line per block, each repeating its usage.
  const isSameReply =
    previous?.requestKey === row.requestKey &&
    previous.otherKeys?.join() === row.otherKeys?.join() &&
    previous.contextTokens === row.contextTokens &&
    previous.lane === row.lane &&
    previous.isKeyReusable === row.isKeyReusable
  if (isSameReply) requests[requests.length - 1] = mergeLines(previous, row)
  else {
    requests.push(row)
    batch.nextSeq += 1
  }
}

async function addRound(batch: Batch, event: RoundEvent): Promise<void> {
  const { ownKey, preservedRecordIds, summary, focus, ...rest } = event
  const round: RoundSighting = {
    ...rest,
    recordId: ownKey ?? event.recordId,
    seq: batch.nextSeq++,
    isGone: false,
    summary: await cleanText(summary, SUMMARY_CHARS),
    summaryChars: summary?.length ?? null,
    summaryBytes: summary === null ? null : Buffer.byteLength(summary),
    focus: await cleanText(focus),
    preservedRecordKeys: preservedRecordIds?.map(hashKey) ?? null,
  }
  const otherKeys = otherKeysOf(event.recordId, event) ?? []
  batch.rows.rounds.push(round, ...otherKeys.map((key) => linkRound(round, key, batch.nextSeq++)))
}

function toItem(event: ItemEvent, seq: number): Item {
  return {
    ...event,
    seq,
    isGone: false,
    recordKey: hashKey(event.recordId),
    ownKey: event.ownKey === undefined ? undefined : hashKey(event.ownKey),
    firstKey: event.formerKey && keyOfPart(hashKey(event.formerKey.recordId), event.formerKey.part),
    text: null,
    contentHash: event.kind === 'result' && event.text !== '' ? hashContent(event.text) : null,
    callKey: event.callId === null ? null : hashKey(event.callId),
  }
}

async function cleanMetadata(metadata: SessionMetadata): Promise<SessionMetadata> {
  const labels = Object.entries(metadata.laneLabels).map(async ([lane, label]) => [
    lane,
    (await cleanText(label)) ?? '',
  ])
  return {
    ...metadata,
    customTitle: await cleanText(metadata.customTitle),
    generatedTitle: await cleanText(metadata.generatedTitle),
    laneLabels: Object.fromEntries(await Promise.all(labels)),
  }
}

export async function toRows(
  agent: string,
  events: TranscriptEvent[],
): Promise<{ sessions: SessionReading[]; titleHints: TitleHint[] }> {
  const batches = new Map<string, Batch>()
  const sessions: (Omit<SessionReading, 'rows'> & { rows: TranscriptRows })[] = []
  const titleHints: TitleHint[] = []
  for (const event of events) {
    if (event.type === 'title') {
      titleHints.push({ recordKey: hashKey(event.recordId), title: (await cleanText(event.title)) ?? '' })
      continue
    }
    const batch = batches.get(event.sessionId) ?? {
      rows: { requests: [], rounds: [], items: [] },
      planReadings: [],
      nextSeq: 0,
    }
    batches.set(event.sessionId, batch)
    if (event.type === 'request') addRequest(batch, event)
    else if (event.type === 'round') await addRound(batch, event)
    else if (event.type === 'plan') batch.planReadings.push(event.reading)
    else if (event.type === 'session') {
      const { type: _type, metadata, ...session } = event
      const planReadings = mergePlanReadings(batch.planReadings)
      sessions.push({
        ...session,
        agent,
        metadata: await cleanMetadata(metadata),
        rows: batch.rows,
        planReadings,
      })
    } else {
      const item = toItem(event, batch.nextSeq++)
      const text = keptText(event)
      item.text = text instanceof Promise ? await text : text
      if (item.detail && holdsText(item.detail)) item.detail = await cleanDetail(item.detail)
      if (isStandingText(event))
        item.detail = { ...item.detail, termFilter: await keptTermFilter(event.text) }
      batch.rows.items.push(item)
    }
  }
  return { sessions: sessions.map((session) => ({ ...session, rows: packRows(session.rows) })), titleHints }
}
