import { z } from 'zod'
import { Count, Instant, SessionName } from '../v1/common.ts'
import { OUTCOMES } from '../v1/enums.ts'
import { Cohort, RungGap } from './compare.ts'
import { LINK_KINDS, WORK_GROUPS } from './enums.ts'

const ChainMember = SessionName.omit({ project: true }).extend({
  startedAt: Instant.nullable(),
  /** Requests and rounds are its own, in the main lane. */
  requestCount: Count,
  roundCount: Count,
  outcome: z.enum(OUTCOMES).nullable(),
  /** How it continues another session, and that one's place in `members`, which is null if it is not known. */
  link: z.object({ kind: z.enum(LINK_KINDS), earlierIndex: Count.nullable() }).nullable(),
})
export type ChainMember = z.infer<typeof ChainMember>

/** `GET /api/internal/sessions/:agent/:sessionId/chain`. */
export const SessionChain = z.object({
  /** In order of their start. Empty for a session that is in no chain. */
  members: z.array(ChainMember),
  /** The session that ended just before this one's opening clear, where nothing shows the same work. */
  clearedAfter: ChainMember.pick({ agent: true, sessionId: true, title: true }).nullable(),
})
export type SessionChain = z.infer<typeof SessionChain>

/** A work ladder counts pieces of work: a whole chain, or a session that is in none. */
const WorkLadder = Cohort.pick({ medianRequests: true, rungs: true }).extend({
  group: z.enum(WORK_GROUPS),
  label: z.string(),
  workCount: Count,
  sessionCount: Count,
})
export type WorkLadder = z.infer<typeof WorkLadder>

/** `GET /api/internal/compare/chains` with `Filter`. */
export const ChainComparison = z.object({
  headline: z.string(),
  /** False when the headline is all there is to say. */
  hasEnoughData: z.boolean(),
  /** Handed-off work first. */
  groups: z.array(WorkLadder),
  /** Handed-off work minus each other group, in the share at a rung or higher. */
  gaps: z.array(
    z.object({ against: z.enum(WORK_GROUPS), rungs: z.array(RungGap.omit({ likeLengthShares: true })) }),
  ),
  /** Chains that are in no group, each under the first reason that applies. A reason completes "2 chains …". */
  leftOut: z.array(z.object({ reason: z.string(), chainCount: Count })),
})
export type ChainComparison = z.infer<typeof ChainComparison>
