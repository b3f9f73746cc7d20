/** Adds transcript events to a session's `Work`, one at a time. */
import { cacheAfter } from '@tidemark/analysis/cost'
import { forcedAtTokens } from '@tidemark/analysis/sessions'
import type { TranscriptEvent } from '@tidemark/transcripts/events'
import { applyCall, applyResult } from './calls.ts'
import type { FoldContext, Item, LaneEvent, Request, Round } from './fold-input.ts'
import { applyCommand, applyPrompt, applyReply } from './turns.ts'
import { startSegment, startWork, type Work } from './work.ts'

const AUTO_ROUNDS_KEPT = 20
const GROWTH_STEPS_KEPT = 30

function applyRequest(work: Work, { atMs, model, isFast, priceOption, usage, contextTokens }: Request): void {
  if (contextTokens === null) return
  if (model !== null && work.model !== null && model !== work.model) {
    work.peakContextTokens = 0
    work.autoRoundTokens = []
  }
  const previousTokens = work.segment.contextTokens
  // A reply is written as several records, which repeat its context.
  if (previousTokens !== null && contextTokens !== previousTokens) {
    const growthTokens = Math.max(0, contextTokens - previousTokens)
    work.recentGrowthTokens = [...work.recentGrowthTokens, growthTokens].slice(-GROWTH_STEPS_KEPT)
  }
  work.segment.startTokens ??= contextTokens
  work.segment.contextTokens = contextTokens
  work.baselineTokens = Math.min(work.baselineTokens ?? contextTokens, contextTokens)
  work.peakContextTokens = Math.max(work.peakContextTokens, contextTokens)
  work.lastRequestAtMs = atMs
  work.model = model ?? work.model
  work.isFast = isFast
  work.priceOption = priceOption ?? null
  if (usage) work.cache = cacheAfter(work.cache, usage)
}

/** The hook and several records can each report the same round. Reports with no work between them count once. */
function applyRound(work: Work, round: Round): void {
  const { startedAtMs, contextTokens, callCount } = work.segment
  const before = contextTokens === null ? null : { atMs: work.lastRequestAtMs, contextTokens }
  const firedAtTokens = forcedAtTokens(round, before)
  if (firedAtTokens !== null)
    work.autoRoundTokens = [...work.autoRoundTokens, firedAtTokens].slice(-AUTO_ROUNDS_KEPT)
  if (startedAtMs !== null && contextTokens === null && callCount === 0) return
  work.roundCount++
  work.segment = startSegment(round.atMs ?? work.lastAtMs ?? 0)
  work.turn.boundaries = []
  work.hasFailingTests = false
}

function applyClear(work: Work, atMs: number | null): void {
  const { model, baselineTokens, peakContextTokens, autoRoundTokens, hasUncommittedChanges } = work
  const kept = { model, baselineTokens, peakContextTokens, autoRoundTokens, hasUncommittedChanges }
  Object.assign(work, startWork(), kept, { startedAtMs: atMs, lastAtMs: atMs })
}

function applyItem(work: Work, item: Item, context: FoldContext): void {
  if (item.detail?.isClear) applyClear(work, item.atMs)
  else if (item.kind === 'call') applyCall(work, item, context)
  else if (item.kind === 'result') applyResult(work, item, context)
  else if (item.kind === 'prompt') applyPrompt(work, item, context)
  else if (item.kind === 'command') applyCommand(work, item, context)
  else if (item.kind === 'reply') applyReply(work, item)
}

/** Changes `work`, for a replay that looks at it after every event. */
export function applyEvent(work: Work, event: LaneEvent, context: FoldContext): void {
  work.startedAtMs ??= event.atMs
  if (event.type === 'request') applyRequest(work, event)
  else if (event.type === 'round') applyRound(work, event)
  else applyItem(work, event, context)
  work.lastAtMs = event.atMs ?? work.lastAtMs
}

export function foldEvents(work: Work, events: readonly TranscriptEvent[], context: FoldContext): Work {
  const next: Work = JSON.parse(JSON.stringify(work))
  for (const event of events) {
    if (!('lane' in event) || event.lane !== 'main') continue
    if (event.type !== 'request' || event.purpose === 'ordinary') applyEvent(next, event, context)
  }
  return next
}
