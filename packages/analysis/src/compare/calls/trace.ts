import type { SessionType } from '@tidemark/contract/pages/enums'
import type { Trigger } from '@tidemark/transcripts/events'

/** Kinds of call that fail at rates of their own. `lookup` is reads and searches. */
export const TOOL_CLASS = { lookup: 0, shell: 1, edit: 2, other: 3 } as const
export const TOOL_CLASS_MASK = 0b11

export const CALL_FLAG = {
  /** It ran and failed. Refused and cancelled calls are not errors. */
  error: 1 << 2,
  /** A successful read of a path that was read at any time earlier in the session. */
  reread: 1 << 3,
  /** A successful read with five others before it since the last round. */
  couldRepeat: 1 << 4,
  /** It returned the same lines as one of those five, with no change to the file between. */
  repeatRead: 1 << 5,
  commit: 1 << 6,
} as const

export type TracedRound = {
  /** How many of the trace's calls came before it. A round that a fork inherits is at 0. */
  callIndex: number
  roundNumber: number
  trigger: Trigger
  /** 0 when unknown. */
  contextBeforeTokens: number
  /** The agent had ended its turn. Otherwise the round fell in mid-task. */
  isAtPause: boolean
  isInherited: boolean
}

/** The main lane's own tool calls, in order, as two parallel arrays. */
export type CallTrace = {
  sessionType: SessionType
  /** The context of the request that made each call; 0 when unknown. */
  contextTokens: Uint32Array
  /** A `TOOL_CLASS` in the low bits, and any of `CALL_FLAG`. */
  flags: Uint8Array
  rounds: TracedRound[]
  /** It carries on another session's work, so it gives no controls. Set by reports, and not stored. */
  isContinuation?: boolean
}
