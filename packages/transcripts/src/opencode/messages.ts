/** From a thread's messages to events. Rows change in place, so a thread is always read whole. */
import type { RoundEvent, Usage } from '../events.ts'
import { digest } from '../hash-key.ts'
import { MAIN_LANE } from '../item.ts'
import { asCount, asObject, asString, asTimeMs, type JsonObject } from '../json.ts'
import type { Output } from '../jsonl/format.ts'
import { type Conversation, Recorder } from '../recorder.ts'
import { shortLabel } from '../session-metadata.ts'
import { joinTexts } from '../text.ts'
import { triggerOf } from '../trigger.ts'
import { contextOf, usageBesideCache } from '../usage.ts'
import { partItems } from './parts.ts'
import { type Message, type Thread, titleOf } from './thread.ts'

type Identified = Message & { recordId: string; createdAtMs: number | null }

/** A fork copies messages under new ids, but with their times, so those identify them. */
function inOrder(messages: Message[], lane: string): Identified[] {
  const timed = messages
    .map((message) => ({ ...message, createdAtMs: asTimeMs(asObject(message.info.time).created) }))
    .sort(
      (a, b) =>
        (a.seq ?? -1) - (b.seq ?? -1) ||
        (a.createdAtMs ?? 0) - (b.createdAtMs ?? 0) ||
        Number(a.id > b.id) - Number(a.id < b.id),
    )
  const tieCounts = new Map<number | null, number>()
  return timed.map((message) => {
    const tieCount = tieCounts.get(message.createdAtMs) ?? 0
    tieCounts.set(message.createdAtMs, tieCount + 1)
    return { ...message, recordId: digest(lane, message.createdAtMs, tieCount) }
  })
}

/** Newer clients leave reasoning out of `output`, and add a total. */
function usageOf({ tokens }: JsonObject): Usage {
  const { input, output, total, cache } = asObject(tokens)
  const usage = usageBesideCache({
    input,
    output,
    cacheRead: asObject(cache).read,
    cacheWrite: asObject(cache).write,
  })
  return { ...usage, outputTokens: Math.max(usage.outputTokens, (asCount(total) ?? 0) - contextOf(usage)) }
}

function describeRound(summary: Identified, earlier: Identified[]): Partial<RoundEvent> {
  const askedAt = earlier.findLastIndex(({ id }) => id === summary.info.parentID)
  const { auto, tail_start_id: tailId } =
    earlier[askedAt]?.parts.find(({ type }) => type === 'compaction') ?? {}
  const tailAt = tailId === undefined ? askedAt : earlier.findIndex(({ id }) => id === tailId)
  const completedAtMs = asTimeMs(asObject(summary.info.time).completed)
  const triggerIfKnown = auto === true ? 'auto' : 'manual'
  return {
    trigger: typeof auto === 'boolean' ? triggerIfKnown : triggerOf(summary.info.reason),
    summary: joinTexts(summary.parts.filter(({ type }) => type === 'text')) || null,
    durationMs:
      completedAtMs && summary.createdAtMs ? Math.max(0, completedAtMs - summary.createdAtMs) : null,
    preservedRecordIds: tailAt === -1 ? null : earlier.slice(tailAt, askedAt).map(({ recordId }) => recordId),
  }
}

/** When old tool output stopped being sent, latest first. Each pruning stamps its parts within a moment. */
function pruningTimesMs(messages: Message[]): number[] {
  const times = messages.flatMap(({ parts }) =>
    parts.flatMap(({ state }) => asTimeMs(asObject(asObject(state).time).compacted) ?? []),
  )
  return times.sort((a, b) => b - a)
}

function noteThread({ metadata }: Conversation, thread: Thread): void {
  const title = titleOf(thread)
  metadata.cwd ??= thread.directory
  metadata.clientVersion ??= thread.version
  if (thread.id === thread.rootId) metadata.isAutomated = thread.isAutomated
  if (thread.id === thread.rootId) metadata.generatedTitle = title
  else if (title !== null) metadata.laneLabels[thread.id] = shortLabel(title)
}

export function readThread(
  conversation: Conversation,
  thread: Thread,
  messages: Message[],
  output: Output,
): void {
  const lane = thread.id === thread.rootId ? MAIN_LANE : thread.id
  const ordered = inOrder(messages, lane)
  const prunings = pruningTimesMs(messages)
  // A fork shares its original's opening. Threads that run in parallel differ in that, or in their lane.
  const origin = digest(lane, ordered[0]?.createdAtMs, joinTexts(ordered[0]?.parts))
  // OpenCode 2 summarises with the thread's model, and does not always name it.
  let threadModel: string | null = null
  noteThread(conversation, thread)
  ordered.forEach((message, index) => {
    const { info, parts, recordId, createdAtMs: atMs } = message
    const recorder = new Recorder(conversation, output, {
      atMs,
      lane,
      locator: message.id,
      bytes: message.bytes,
    })
    const prunedAtMs = prunings.at(-1) ?? Infinity
    while ((prunings.at(-1) ?? Infinity) < (atMs ?? 0)) prunings.pop()
    if (prunedAtMs < (atMs ?? 0))
      recorder.items(`${recordId} pruning`, [
        { kind: 'microcompaction', text: '', ownKey: `${lane} ${prunedAtMs}` },
      ])
    if (info.role !== 'assistant' && info.role !== 'user') return recorder.unknown('message', info.role)

    const [model, usage, isSummary] = [asString(info.modelID), usageOf(info), info.summary === true]
    if (!isSummary) threadModel = model ?? threadModel
    // The output is left out of the key, since it can still grow.
    const requestKey = digest(origin, atMs, model, contextOf(usage))
    const ownKey = digest(thread.id, message.id)
    const hasCall = recorder.request({
      requestKey,
      ownKey,
      model: model ?? (isSummary ? threadModel : null),
      usage,
      purpose: isSummary ? 'side' : 'ordinary',
    })
    if (isSummary) {
      if (asString(info.finish) === null || info.error) return
      const round = describeRound(message, ordered.slice(0, index))
      recorder.round(requestKey, {
        ...round,
        ownKey,
        // OpenCode 2 copies a round under the id of the message that asked for it.
        copyKeys: typeof info.parentID === 'string' ? [digest(thread.id, info.parentID)] : undefined,
        summarisingKey: hasCall ? requestKey : undefined,
      })
      const text = asString(info.recent)
      return recorder.items(
        recordId,
        text ? [{ kind: 'injected', name: 'recent messages', text, ownKey }] : [],
      )
    }
    const userKind = lane === MAIN_LANE ? 'prompt' : 'injected'
    parts.forEach((part, partIndex) => {
      const items = partItems(part, info.role === 'user' ? userKind : 'reply', thread.directory)
      if (!items) return recorder.unknown('part', part.type)
      const partKey = `${ownKey} ${asString(part.id) ?? partIndex}`
      recorder.items(
        recordId,
        items.map((item, index) => ({ ...item, ownKey: `${partKey} ${index}` })),
        2 * partIndex,
      )
    })
  })
  // A fork's messages are older than the fork, and only this tells it from the original.
  if (lane === MAIN_LANE)
    conversation.metadata.startedAtMs = thread.createdAtMs ?? conversation.metadata.startedAtMs
}
