/** Holding a client's rule for its threshold against what a lane shows, which outranks it. */
import type {
  ClientSetting,
  CompactionToday,
  Environment,
  LimitEvidence,
  Limits,
  NewSession,
  Reader,
  ThresholdSetting,
} from './reader.ts'

export type Threshold = { tokens: number | null } & Pick<Limits, 'basis' | 'learnsAboveTokens'>

export const UNRECORDED_THRESHOLD: Threshold = {
  tokens: null,
  basis: 'The transcript does not record the threshold, and no automatic compaction shows it.',
  learnsAboveTokens: 0,
}

export const SWITCHED_OFF: Threshold = {
  tokens: null,
  basis: 'Auto-compaction is switched off in your settings.',
}

/** The check runs before each request, so a round fires somewhat past the threshold. */
export const OVERSHOOT = 1.1
/** Where a client does not record the size at which it fired, the last request falls short of it by one step. */
const LAST_REQUEST_SHARE = 0.85

/** `lowestShare` is how far below the rule a round can seem to fire and still agree with it. */
export function checkAgainstLane(
  rule: Threshold,
  { autoRoundTokens, peakContextTokens }: LimitEvidence,
  lowestShare = 1,
): Threshold {
  if (autoRoundTokens.length > 0) {
    const firedAt = autoRoundTokens.reduce((lowest, tokens) => Math.min(lowest, tokens))
    const fitsRule =
      rule.tokens !== null && firedAt >= rule.tokens * lowestShare && firedAt <= rule.tokens * OVERSHOOT
    if (fitsRule) return { tokens: rule.tokens, basis: `${rule.basis} The automatic compactions here agree.` }
    return { tokens: firedAt, basis: 'The lowest context at which an automatic compaction fired here.' }
  }
  if (rule.tokens !== null && peakContextTokens > rule.tokens * OVERSHOOT) {
    return {
      tokens: null,
      basis: 'The context passed the expected threshold with no compaction, so it was off or set higher.',
      learnsAboveTokens: rule.tokens * OVERSHOOT,
    }
  }
  return rule
}

/** What a client would do under today's settings. `settings` are those of the user's that have an effect. */
export type Rule = {
  windowTokens: number | null
  /** Null where it depends on something unknown, such as the window. */
  thresholdTokens: number | null
  isSwitchedOff?: boolean
  settings: ClientSetting[]
  /** The sentence for a threshold that no setting has moved. */
  defaultBasis: string
  /** Set where the threshold rests on a guess, so that the user's own rounds are the better guide. */
  isAssumed?: boolean
  /** The setting in the user's own file that moves the threshold, or a sentence on why there is none. */
  remedy: (Omit<ThresholdSetting, 'model'> & { path: string }) | string
}

export type FindRule = (evidence: LimitEvidence, environment: Environment) => Rule

function thresholdOf({ thresholdTokens, isSwitchedOff, settings, defaultBasis, isAssumed }: Rule): Threshold {
  if (isSwitchedOff) return SWITCHED_OFF
  if (thresholdTokens === null) return UNRECORDED_THRESHOLD
  const basis = settings[0] ? `From ${settings[0].key}, as it is set today.` : defaultBasis
  return { tokens: Math.round(thresholdTokens), basis, ...(isAssumed && { learnsAboveTokens: 0 }) }
}

function toLimits(rule: Rule, evidence: LimitEvidence): Limits {
  const byRule = thresholdOf(rule)
  const { liveContextTokens } = evidence
  // A session can be resumed under another setting, and then its rounds so far say nothing of the next.
  const isSetForWhatFollows =
    liveContextTokens !== undefined &&
    rule.settings.length > 0 &&
    (rule.isSwitchedOff || liveContextTokens <= (byRule.tokens ?? -1) * OVERSHOOT)
  const { tokens, ...grounds } = isSetForWhatFollows
    ? byRule
    : checkAgainstLane(byRule, evidence, LAST_REQUEST_SHARE)
  return {
    windowTokens: rule.windowTokens,
    thresholdTokens: tokens,
    ...(rule.isSwitchedOff && tokens === null && { isSwitchedOff: true }),
    isEstimated: true,
    ...grounds,
  }
}

/** A window that the lane has outgrown was that of another model. */
export function heldWindowOf({ recordedWindowTokens, peakContextTokens }: LimitEvidence): number | null {
  return peakContextTokens <= (recordedWindowTokens ?? 0) * OVERSHOOT ? recordedWindowTokens : null
}

function toCompactionToday(rule: Rule, { model }: NewSession): CompactionToday {
  const { remedy, settings, isSwitchedOff } = rule
  const today = { thresholdTokens: thresholdOf(rule).tokens, idleRoundTokens: null, setting: null }
  if (isSwitchedOff || model === null) return today
  if (typeof remedy === 'string') return { ...today, obstacle: remedy }
  const { path, ...setting } = remedy
  const isHeldByProject = settings.some((each) => each.path !== path)
  return isHeldByProject ? today : { ...today, setting: { ...setting, model } }
}

/** The parts of a `Reader` that follow from its client's rule. */
export function fromRule(
  findRule: FindRule,
): Pick<Reader, 'findLimits' | 'listCompactionSettings' | 'compactionToday'> {
  const ruleToday = (session: NewSession, environment: Environment): Rule =>
    findRule(
      {
        ...session,
        transcriptPath: '',
        recordedWindowTokens: session.windowTokens ?? null,
        peakContextTokens: 0,
        autoRoundTokens: [],
      },
      environment,
    )
  return {
    findLimits: (evidence, environment) => toLimits(findRule(evidence, environment), evidence),
    listCompactionSettings: (session, environment) => ruleToday(session, environment).settings,
    compactionToday: (session, environment) => toCompactionToday(ruleToday(session, environment), session),
  }
}
