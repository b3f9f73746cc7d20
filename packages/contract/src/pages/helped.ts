/** `GET /api/internal/advisor/helped`. It takes no filter, since each change has sessions of its own. */
import { z } from 'zod'
import { Count, Instant, Interval } from '../v1/common.ts'

/** Without `change`, the latest is judged. */
export const HelpedQuery = z.object({ change: z.coerce.number().int().min(0).optional() })
export type HelpedQuery = z.infer<typeof HelpedQuery>

export const AppliedChange = z.object({
  id: Count,
  /** It names no project. */
  title: z.string(),
  /** The folder, for a change of one project that has a session. */
  project: z.string().nullable(),
  from: Instant,
  to: Instant.nullable(),
})
export type AppliedChange = z.infer<typeof AppliedChange>

/** `note` says what the figure is out of, or why it is unknown. */
export const ExactCount = z.object({ label: z.string(), value: Count.nullable(), note: z.string() })
export type ExactCount = z.infer<typeof ExactCount>

export const MeasureChange = z.object({
  /** The cost changes by a share, and the rounds by a number per session. */
  measure: z.enum(['cost', 'rounds']),
  before: z.number().nullable(),
  after: z.number().nullable(),
  change: Interval.nullable(),
  promised: z.number().nullable(),
})
export type MeasureChange = z.infer<typeof MeasureChange>

export const JudgedChange = AppliedChange.extend({
  verdict: z.enum(['helped', 'did-not-help', 'worse', 'too-early', 'cannot-tell']),
  headline: z.string(),
  /** Sentences on how that stands to the promise, and what to do. */
  meaning: z.string(),
  counts: z.array(ExactCount),
  measures: z.array(MeasureChange),
  beforeSessionCount: Count,
  afterSessionCount: Count,
  /** Sentences on what was left out, and what else could explain the result. */
  caveats: z.array(z.string()),
})
export type JudgedChange = z.infer<typeof JudgedChange>

/** `changes` come latest first. */
export const Helped = z.object({
  headline: z.string(),
  changes: z.array(AppliedChange),
  judged: JudgedChange.nullable(),
})
export type Helped = z.infer<typeof Helped>
