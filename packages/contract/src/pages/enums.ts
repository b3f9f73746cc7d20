/** The enumerations that only pages use, as plain arrays that load without Zod. */

/** `share` is of the spend within the filters, at list price. */
export const UNITS = ['usd', 'tokens', 'share'] as const
export type Unit = (typeof UNITS)[number]

/** What can put tokens in a context, from the bottom of the stacked chart up. Stored carry tables use this order. */
export const CONTEXT_SOURCES = [
  'standing',
  'summary',
  'prompts',
  'output',
  'reads',
  'results',
  'injected',
  'unattributed',
] as const
export type ContextSource = (typeof CONTEXT_SOURCES)[number]

/** Stored call traces hold a position in this list, so add only at its end. */
export const SESSION_TYPES = ['building', 'debugging', 'exploring', 'reviewing'] as const
export type SessionType = (typeof SESSION_TYPES)[number]

export const KNEE_MEASURES = ['errors', 'repeatReads'] as const
export type KneeMeasure = (typeof KNEE_MEASURES)[number]

export const ROUND_GROUPS = [
  'all',
  'manual',
  'auto',
  'first',
  'second',
  'thirdOrLater',
  'secondOrLater',
  'pause',
  'midTask',
] as const
export type RoundGroup = (typeof ROUND_GROUPS)[number]

/** How a piece of work got past the end of its context, if it had to. */
export const WORK_GROUPS = ['handed-off', 'compacted', 'uninterrupted'] as const
export type WorkGroup = (typeof WORK_GROUPS)[number]

/** How one session continues another. */
export const LINK_KINDS = ['plan', 'handoff', 'clear'] as const
export type LinkKind = (typeof LINK_KINDS)[number]

export const MARK_KINDS = ['commit', 'failure', 'microcompaction'] as const
export type MarkKind = (typeof MARK_KINDS)[number]

export const CHOICE_OPTIONS = ['continue', 'compact', 'fresh'] as const
export type ChoiceOption = (typeof CHOICE_OPTIONS)[number]
