/** Infers a lane's window and auto-compaction threshold. What the lane shows outranks today's settings. */
import { checkAgainstLane, OVERSHOOT, SWITCHED_OFF, type Threshold, UNRECORDED_THRESHOLD } from '../limits.ts'
import type { Environment, LimitEvidence, Limits } from '../reader.ts'
import { isAtLeast } from '../versions.ts'
import { windowKindOf } from './models.ts'
import type { CompactionSettings } from './settings.ts'
import { readCompactionSettings } from './settings.ts'

export const LARGE_WINDOW_TOKENS = 1_000_000
export const STANDARD_WINDOW_TOKENS = 200_000
const NATIVE_COMPACT_WINDOW_TOKENS = 400_000
export const RESERVE_TOKENS = 33_000
const OLD_RESERVE_TOKENS = 45_000
const OUTPUT_RESERVE_TOKENS = 20_000
/** The earliest client that the current rules were checked against. */
const CHECKED_VERSION = '2.1.358'

function inferWindow(evidence: LimitEvidence, settings: CompactionSettings): number | null {
  const model = evidence.model?.toLowerCase() ?? ''
  if (evidence.peakContextTokens > LARGE_WINDOW_TOKENS) return null
  if (evidence.peakContextTokens > STANDARD_WINDOW_TOKENS) return LARGE_WINDOW_TOKENS
  if (windowKindOf(model) === 'standard') return STANDARD_WINDOW_TOKENS
  if (evidence.recordedWindowTokens !== null) return evidence.recordedWindowTokens
  if (!model.includes('claude')) return null
  if (settings.isLargeWindowDisabled) return STANDARD_WINDOW_TOKENS
  const isMoved = settings.compactWindowTokens !== null || settings.percentOverride !== null
  const firedAsStandard = evidence.autoRoundTokens.some(
    (tokens) => tokens >= STANDARD_WINDOW_TOKENS - OLD_RESERVE_TOKENS && tokens <= STANDARD_WINDOW_TOKENS,
  )
  if (firedAsStandard && !isMoved) return STANDARD_WINDOW_TOKENS
  const isAskedLarge = settings.largeWindowModel !== null && model.includes(settings.largeWindowModel)
  if (isAskedLarge || windowKindOf(model) === 'large') return LARGE_WINDOW_TOKENS
  // These clients record a request for the large window.
  const isPlain = windowKindOf(model) === 'either' && isAtLeast(evidence.clientVersion, CHECKED_VERSION)
  return isPlain ? STANDARD_WINDOW_TOKENS : null
}

/** Where the large window is a model's default, an early round shows a setting, and not what the model could hold. */
export function settlePastWindow(
  { model, clientVersion }: LimitEvidence,
  shownTokens: number | null,
): number {
  const isNative = windowKindOf(model) === 'large' && isAtLeast(clientVersion, CHECKED_VERSION)
  return isNative ? LARGE_WINDOW_TOKENS : (shownTokens ?? STANDARD_WINDOW_TOKENS)
}

function defaultCompactWindow(
  { model, clientVersion }: LimitEvidence,
  windowTokens: number | null,
): number | null {
  if (windowTokens === STANDARD_WINDOW_TOKENS) return isAtLeast(clientVersion, '2.0.76') ? windowTokens : null
  const isNative = windowTokens !== null && windowKindOf(model) === 'large'
  return isNative && isAtLeast(clientVersion, CHECKED_VERSION) ? NATIVE_COMPACT_WINDOW_TOKENS : null
}

function thresholdByRule(
  evidence: LimitEvidence,
  settings: CompactionSettings,
  windowTokens: number | null,
): Threshold {
  if (settings.isDisabled) return SWITCHED_OFF
  const { compactWindowTokens: setWindow, percentOverride } = settings
  const compactWindow =
    setWindow === null
      ? defaultCompactWindow(evidence, windowTokens)
      : Math.min(setWindow, windowTokens ?? LARGE_WINDOW_TOKENS)
  const isKnownModel = windowKindOf(evidence.model) !== null
  if (compactWindow === null) {
    // Rounds that such a model had in the standard window say nothing of the large one.
    const isLarge = isKnownModel && windowTokens === LARGE_WINDOW_TOKENS
    return { ...UNRECORDED_THRESHOLD, learnsAboveTokens: isLarge ? STANDARD_WINDOW_TOKENS : 0 }
  }
  const isOldClient = evidence.clientVersion !== null && !isAtLeast(evidence.clientVersion, '2.1.29')
  const usual = compactWindow - (isOldClient ? OLD_RESERVE_TOKENS : RESERVE_TOKENS)
  const lowered = Math.round(((percentOverride ?? 100) / 100) * (compactWindow - OUTPUT_RESERVE_TOKENS))
  if (lowered < usual)
    return { tokens: lowered, basis: 'From CLAUDE_AUTOCOMPACT_PCT_OVERRIDE, as it is set today.' }
  if (setWindow !== null)
    return { tokens: usual, basis: 'From your auto-compact window, as it is set today.' }
  if (!isKnownModel) return { tokens: usual, basis: 'The default for this window.', learnsAboveTokens: 0 }
  return { tokens: usual, basis: 'The default for this model and client version.' }
}

/** A setting can be changed in mid-session, and then the rounds so far say nothing of the next. */
function isSetForWhatFollows(
  { liveContextTokens, clientVersion }: LimitEvidence,
  { isDisabled, compactWindowSource }: CompactionSettings,
  rule: Threshold,
): boolean {
  if (liveContextTokens === undefined || !isAtLeast(clientVersion, CHECKED_VERSION)) return false
  return isDisabled || (compactWindowSource !== null && liveContextTokens <= (rule.tokens ?? -1) * OVERSHOOT)
}

export function inferLimits(evidence: LimitEvidence, settings: CompactionSettings): Limits {
  const windowTokens = inferWindow(evidence, settings)
  const rule = thresholdByRule(evidence, settings, windowTokens)
  const { tokens, ...grounds } = isSetForWhatFollows(evidence, settings, rule)
    ? rule
    : checkAgainstLane(rule, evidence)
  const isSwitchedOff = settings.isDisabled && tokens === null
  return { windowTokens, thresholdTokens: tokens, isSwitchedOff, isEstimated: true, ...grounds }
}

export function findLimits(evidence: LimitEvidence, environment: Environment): Limits {
  const { transcriptPath, cwd, model } = evidence
  return inferLimits(evidence, readCompactionSettings(transcriptPath, cwd, environment, model))
}
