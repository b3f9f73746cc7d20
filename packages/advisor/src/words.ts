/** The advisor's phrases, shared by its messages and its page. */
import { countOf, formatDuration, formatMoney, formatTokens } from '@tidemark/contract/words/format'
import type { Decision } from './decide.ts'
import type { Warning } from './limit.ts'
import type { Advice } from './log.ts'
import type { Measures } from './measures.ts'
import { PRICED_REQUESTS, type Prices } from './prices.ts'
import { MAX_SUGGESTIONS, type QuietReason } from './quiet.ts'
import type { Boundary, BoundaryKind } from './work.ts'

const CENT_USD = 0.01

const BOUNDARIES: Record<BoundaryKind, string> = {
  task: 'a task is complete',
  commit: 'a commit succeeded',
  build: 'a build succeeded',
  feature: 'a new feature is starting',
  phase: 'a phase has ended',
  plan: 'a plan is made',
  review: 'a review has ended',
  custom: 'one of your boundaries fired',
}

/** Names and reasons come from config files, and must not drive a terminal. */
const plain = (text: string): string => text.replace(/\p{C}/gu, ' ')

export const sentence = (phrase: string): string => `${phrase.charAt(0).toUpperCase()}${phrase.slice(1)}.`
export const estimatedUsd = (usd: number): string => formatMoney({ usd, isEstimated: true, isPartial: false })

function describeBoundary({ kind, name }: Boundary): string {
  return name === undefined ? BOUNDARIES[kind] : `${BOUNDARIES[kind]} (${plain(name)})`
}

export function describeOccasion({ kind, boundary }: Pick<Advice, 'kind' | 'boundary'>): string {
  if (kind === 'overflow') return 'a forced compaction is close'
  if (kind === 'cold-cache') return 'the cache has gone cold'
  if (kind === 'asked') return 'you asked'
  return boundary ? describeBoundary(boundary) : 'the turn has ended, and the context is high'
}

export function describeQuiet(quiet: QuietReason, { nowMs, measures }: Decision): string {
  switch (quiet.reason) {
    case 'disabled':
      return 'the advisor is switched off'
    case 'never':
      return 'the threshold is set to never'
    case 'dismissed':
      return 'you dismissed it for this session'
    case 'deferred':
      return `you deferred it ${quiet.untilMs === null ? 'until the next boundary' : `for another ${formatDuration(quiet.untilMs - nowMs)}`}`
    case 'debugging':
    case 'implementing':
      return `the agent is ${quiet.reason}: ${quiet.signs.join('; ')}`
    case 'operation':
      return `a ${quiet.name} is under way`
    case 'in-turn':
      return 'the turn has not ended'
    case 'no-boundary':
      return 'the last turn reached no boundary'
    case 'tasks-pending':
      return 'tasks of this feature are still open'
    case 'low-count':
      return `the count is ${measures.count}, and this pause needs ${quiet.neededCount}`
    case 'small-context':
      return `a compaction would not pay back below ~${formatTokens(quiet.untilTokens)} tokens of context`
    case 'interval':
      return `it spoke lately, and waits another ${formatDuration(quiet.untilMs - nowMs)}`
    case 'said-already':
      return 'nothing has happened since it last spoke'
    case 'ignored':
      return `two suggestions were passed over, so it waits for ${formatTokens(quiet.untilTokens)} tokens of context`
    case 'said-enough':
      return `it has made its ${MAX_SUGGESTIONS} suggestions, and waits for a compaction`
  }
}

function describeLimit({ isCeilingWindow }: Measures): string {
  return isCeilingWindow ? 'the window is full' : 'auto-compaction fires'
}

export function describeContext(measures: Measures): string {
  if (measures.contextTokens === null) return 'not recorded yet'
  const limit =
    measures.ceilingTokens === null
      ? ''
      : `; ${describeLimit(measures)} at ~${formatTokens(measures.ceilingTokens)}`
  return `${formatTokens(measures.contextTokens)} tokens${limit}`
}

export function listAdjustments({ adjustments, thresholdReason }: Measures): string[] {
  const moves = adjustments.map(
    ({ adjustment, reason }) => `${adjustment < 0 ? '−' : '+'}${Math.abs(adjustment)} ${plain(reason)}`,
  )
  return thresholdReason === null ? moves : [plain(thresholdReason), ...moves]
}

export function describeCount(measures: Measures): string {
  if (measures.threshold < 0) return `${measures.count}, with no threshold`
  const moves = listAdjustments(measures)
  return `${measures.count} of ${measures.threshold}${moves.length > 0 ? ` (${moves.join(', ')})` : ''}`
}

export function describeTotals({ totals }: Measures): string {
  const { edits, reads, commands, searches } = totals
  return [
    countOf(edits, 'edit'),
    countOf(reads, 'read'),
    countOf(commands, 'command'),
    countOf(searches, 'search', 'searches'),
  ].join(', ')
}

export function describePrices({ optionsUsd }: Prices): string {
  const [kept, compacted, fresh] = [optionsUsd.continue, optionsUsd.compact, optionsUsd.fresh].map(
    estimatedUsd,
  )
  return `continue ${kept}, compact ${compacted}, start fresh ${fresh} (next ${PRICED_REQUESTS} requests, at list price)`
}

export function describeAction({ action, measures }: Decision): string {
  if (action === 'compact') return 'compact now'
  const next = measures.roundCount + 1
  return `${next === 3 ? 'third round' : `round ${next}`} ahead: hand off instead`
}

/** Null where a round would free nothing. */
export function describeGain({ action, measures, prices }: Decision): string | null {
  const isRound = action === 'compact'
  const freedTokens =
    (measures.contextTokens ?? 0) - (isRound ? measures.afterTokens : measures.baselineTokens)
  if (freedTokens <= 0) return null
  const savedUsd = prices ? prices.optionsUsd.continue - prices.optionsUsd[isRound ? 'compact' : 'fresh'] : 0
  const saving =
    savedUsd >= CENT_USD
      ? ` and saves ${estimatedUsd(savedUsd)} over the next ${PRICED_REQUESTS} requests`
      : ''
  return `${isRound ? 'compacting' : 'a fresh session'} frees ~${formatTokens(freedTokens)} tokens${saving}`
}

function describeWarning(measures: Measures, { reason, aheadOfTokens }: Warning): string {
  const ahead = `~${formatTokens(aheadOfTokens)} tokens`
  return reason === 'knee'
    ? `your sessions start to slip at ${ahead}`
    : `${describeLimit(measures)} at ${ahead}`
}

/** The reasons for compacting now that hold. */
export function listWhyNow({ pause, isNearOverflow, measures, checks }: Decision): string[] {
  const { warning, contextTokens, count } = measures
  const reasons = pause?.boundary ? [describeBoundary(pause.boundary)] : []
  if (pause) reasons.push(`the count is ${count}, and this pause needs ${pause.neededCount}`)
  if (isNearOverflow) reasons.push(`${describeLimit(measures)} very soon, perhaps in mid-task`)
  else if (warning && (contextTokens ?? 0) >= warning.atTokens)
    reasons.push(describeWarning(measures, warning))
  return [...reasons, ...checks]
}

/** `soon` is a context past the warning point. */
export function urgencyOf({ pause, isNearOverflow, measures }: Decision): 'now' | 'soon' | null {
  if (pause || isNearOverflow) return 'now'
  return (measures.contextTokens ?? 0) >= (measures.warning?.atTokens ?? Infinity) ? 'soon' : null
}

export function describeVerdict(decision: Decision): string {
  const urgency = urgencyOf(decision)
  if (urgency === null) return 'carry on'
  return `${decision.action === 'compact' ? 'compact' : 'hand off'} ${urgency === 'now' ? 'now' : 'at the next pause'}`
}

/** The verdict's reason in one sentence. It leaves out a boundary's name, which is the user's own text. */
export function explainVerdict(decision: Decision): string {
  const { pause, isNearOverflow, measures } = decision
  if (pause || isNearOverflow) {
    const boundary = pause?.boundary ? { kind: pause.boundary.kind } : null
    return sentence(describeOccasion({ kind: pause ? 'pause' : 'overflow', boundary }))
  }
  if (measures.warning && urgencyOf(decision) === 'soon')
    return sentence(describeWarning(measures, measures.warning))
  return 'Nothing calls for a compaction yet.'
}

/** What to do now and why, whether or not the advisor would say it unasked. */
export function recommend(decision: Decision): string {
  const { pause, quiet } = decision
  if (urgencyOf(decision) === 'now') {
    const occasion = describeOccasion({
      kind: pause ? 'pause' : 'overflow',
      boundary: pause?.boundary ?? null,
    })
    return `${sentence(describeAction(decision))} ${sentence(occasion)}`
  }
  const reasons = quiet.slice(0, 1).map((weightiest) => describeQuiet(weightiest, decision))
  return [describeVerdict(decision), ...reasons].map(sentence).join(' ')
}
