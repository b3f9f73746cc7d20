/** The advisor's phrases, shared by its messages and its page. */
import { countOf, formatDuration, formatMoney, formatTokens } from '@tidemark/contract/words/format'
import type { Decision } from './decide.ts'
import type { Gauge } from './gauge.ts'
import type { Warning } from './limit.ts'
import type { Advice } from './notes.ts'
import { PRICED_REQUESTS, type Prices } from './prices.ts'
import { MAX_SUGGESTIONS, type Quiet } from './quiet.ts'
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

export function describeQuiet(quiet: Quiet, { nowMs, gauge }: Decision): string {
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
      return `the count is ${gauge.count}, and this pause needs ${quiet.neededCount}`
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

function describeLimit({ isCeilingWindow }: Gauge): string {
  return isCeilingWindow ? 'the window is full' : 'auto-compaction fires'
}

export function describeContext(gauge: Gauge): string {
  if (gauge.contextTokens === null) return 'not recorded yet'
  const limit =
    gauge.ceilingTokens === null ? '' : `; ${describeLimit(gauge)} at ~${formatTokens(gauge.ceilingTokens)}`
  return `${formatTokens(gauge.contextTokens)} tokens${limit}`
}

export function listAdjustments({ adjustments, thresholdReason }: Gauge): string[] {
  const moves = adjustments.map(
    ({ adjustment, reason }) => `${adjustment < 0 ? '−' : '+'}${Math.abs(adjustment)} ${plain(reason)}`,
  )
  return thresholdReason === null ? moves : [plain(thresholdReason), ...moves]
}

export function describeCount(gauge: Gauge): string {
  if (gauge.threshold < 0) return `${gauge.count}, with no threshold`
  const moves = listAdjustments(gauge)
  return `${gauge.count} of ${gauge.threshold}${moves.length > 0 ? ` (${moves.join(', ')})` : ''}`
}

export function describeTotals({ totals }: Gauge): string {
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

export function describeAction({ action, gauge }: Decision): string {
  if (action === 'compact') return 'compact now'
  const next = gauge.roundCount + 1
  return `${next === 3 ? 'third round' : `round ${next}`} ahead: hand off instead`
}

/** Null where a round would free nothing. */
export function describeGain({ action, gauge, prices }: Decision): string | null {
  const isRound = action === 'compact'
  const freedTokens = (gauge.contextTokens ?? 0) - (isRound ? gauge.afterTokens : gauge.baselineTokens)
  if (freedTokens <= 0) return null
  const savedUsd = prices ? prices.optionsUsd.continue - prices.optionsUsd[isRound ? 'compact' : 'fresh'] : 0
  const saving =
    savedUsd >= CENT_USD
      ? ` and saves ${estimatedUsd(savedUsd)} over the next ${PRICED_REQUESTS} requests`
      : ''
  return `${isRound ? 'compacting' : 'a fresh session'} frees ~${formatTokens(freedTokens)} tokens${saving}`
}

function describeWarning(gauge: Gauge, { reason, aheadOfTokens }: Warning): string {
  const ahead = `~${formatTokens(aheadOfTokens)} tokens`
  return reason === 'knee' ? `your sessions start to slip at ${ahead}` : `${describeLimit(gauge)} at ${ahead}`
}

/** Only what holds. */
export function listWhyNow({ pause, isNearOverflow, gauge, checks }: Decision): string[] {
  const { warning, contextTokens, count } = gauge
  const reasons = pause?.boundary ? [describeBoundary(pause.boundary)] : []
  if (pause) reasons.push(`the count is ${count}, and this pause needs ${pause.neededCount}`)
  if (isNearOverflow) reasons.push(`${describeLimit(gauge)} very soon, perhaps in mid-task`)
  else if (warning && (contextTokens ?? 0) >= warning.atTokens) reasons.push(describeWarning(gauge, warning))
  return [...reasons, ...checks]
}

/** `soon` is a context past the warning point. */
export function urgencyOf({ pause, isNearOverflow, gauge }: Decision): 'now' | 'soon' | null {
  if (pause || isNearOverflow) return 'now'
  return (gauge.contextTokens ?? 0) >= (gauge.warning?.atTokens ?? Infinity) ? 'soon' : null
}

export function describeVerdict(decision: Decision): string {
  const urgency = urgencyOf(decision)
  if (urgency === null) return 'carry on'
  return `${decision.action === 'compact' ? 'compact' : 'hand off'} ${urgency === 'now' ? 'now' : 'at the next pause'}`
}

/** The verdict's reason in one sentence. It leaves out a boundary's name, which is the user's own text. */
export function explainVerdict(decision: Decision): string {
  const { pause, isNearOverflow, gauge } = decision
  if (pause || isNearOverflow) {
    const boundary = pause?.boundary ? { kind: pause.boundary.kind } : null
    return sentence(describeOccasion({ kind: pause ? 'pause' : 'overflow', boundary }))
  }
  if (gauge.warning && urgencyOf(decision) === 'soon') return sentence(describeWarning(gauge, gauge.warning))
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
