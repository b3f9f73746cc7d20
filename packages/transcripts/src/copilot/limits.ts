/** When Copilot CLI starts a compaction in the background. */
import type { Rule } from '../limits.ts'
import type { Environment, LimitEvidence } from '../reader.ts'

const VARIABLE = 'COPILOT_BACKGROUND_COMPACTION_THRESHOLD'
const DEFAULT_SHARE = 0.8

export function findRule(
  { recordedWindowTokens: windowTokens }: LimitEvidence,
  { variables }: Environment,
): Rule {
  const setShare = Number(variables[VARIABLE])
  const isSet = setShare > 0 && setShare <= 1
  return {
    windowTokens,
    thresholdTokens: windowTokens && windowTokens * (isSet ? setShare : DEFAULT_SHARE),
    settings: isSet ? [{ key: VARIABLE, value: setShare, path: null }] : [],
    defaultBasis: "Copilot CLI's default: a compaction starts in the background at 80% of the window.",
    remedy: 'Copilot CLI has no documented setting for when it compacts.',
  }
}
