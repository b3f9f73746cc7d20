/** The promised enumerations. They are plain arrays, so that the dashboard and the hook can use them without Zod. */

/** The values of the `automated` filter. */
export const AUTOMATED_CHOICES = ['include', 'exclude', 'only'] as const

/** Stored call traces hold a position in this list, so add only at its end. */
export const TRIGGERS = ['auto', 'manual', 'unknown'] as const
export type Trigger = (typeof TRIGGERS)[number]

/** The rungs of the outcome ladder, lowest first. */
export const OUTCOMES = ['none', 'claimed', 'changed', 'verified', 'committed', 'shipped'] as const
export type Outcome = (typeof OUTCOMES)[number]

export const FACT_KINDS = [
  'instruction',
  'decision',
  'reason',
  'rejected',
  'failed-attempt',
  'error',
  'command',
  'commit',
  'reference',
  'file-edited',
  'file-read',
  'line-reference',
  'task',
  'aside',
] as const
export type FactKind = (typeof FACT_KINDS)[number]

export const SPEAKERS = ['user', 'agent', 'tool'] as const
export type Speaker = (typeof SPEAKERS)[number]

export const FATES = ['kept', 'blurred', 'lost'] as const
export type Fate = (typeof FATES)[number]

export const CONSEQUENCE_KINDS = ['failed-again', 'read-again'] as const
export type ConsequenceKind = (typeof CONSEQUENCE_KINDS)[number]

export const REBUILD_CAUSES = [
  'compaction',
  'model-switch',
  'idle',
  'shrink',
  'tools-changed',
  'system-changed',
  'history-changed',
  'effort-switch',
  'restart',
  'thinking-dropped',
  'new-message',
  'unexplained',
] as const
export type RebuildCause = (typeof REBUILD_CAUSES)[number]

export const MEASURES = ['errors', 'rereads', 'commits'] as const
export type Measure = (typeof MEASURES)[number]

export const EFFECT_VERDICTS = ['worse', 'better', 'no-difference', 'not-enough-data'] as const

export const KNEE_FINDINGS = ['knee', 'none', 'not-enough-data'] as const

/** The ways of timing a compaction that the backtest scores. */
export const STRATEGIES = ['advisor', 'every-50-calls', 'window-80-percent'] as const
export type Strategy = (typeof STRATEGIES)[number]

export const GROUPINGS = [
  'day',
  'week',
  'month',
  'model',
  'agent',
  'repository',
  'branch',
  'pull-request',
  'machine',
  'person',
] as const
export type Grouping = (typeof GROUPINGS)[number]

/** As a filter's value, it chooses what has no branch or pull request. No branch can be named so. */
export const NOT_RECORDED = '(not recorded)'
