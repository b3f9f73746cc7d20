import { type ItemDraft, MAIN_LANE } from '../item.ts'
import { findUuid, stemOf } from '../paths.ts'
import type { Recent } from '../recent.ts'
import { type Conversation, type Recorder, startConversation } from '../recorder.ts'
import type { OpenCall } from '../tool-calls.ts'

/** The records from `task_started` to `task_complete`, which alone show what set a round off. */
type Turn = { hasPrompt: boolean; requestCount: number; undecidedRoundId: string | null }

export type State = Conversation & {
  path: string
  /** The thread at the root of the fork chain, which all copies of a record share. Null before the header. */
  familyId: string | null
  /** The latest turn's id, where that is unique. */
  turnId: string | null
  /** The thread that this one was forked from or started by. */
  parentThreadId: string | null
  /** What a subagent inherited lies below this ordinal. In a file that Codex has migrated, so does its own work. */
  firstOwnOrdinal: number
  /** Whether the lines below that ordinal are inherited, as far as the latest turn shows. */
  isInherited: boolean
  /** A migrated file keeps no header but its own. */
  hasAncestorMeta: boolean
  /** Older clients mark no such line: a subagent's file begins with a copy of its parent's. */
  isInCopy: boolean
  /** Until its first turn, a forked subagent may be in such a copy even if the parent's header is missing. */
  mayBeInCopy: boolean
  /** Set while the lines are a fork's copy of its parent's, whether or not they count as items. */
  copying: { lastAtMs: number; isInOlderTurn: boolean } | null
  /** The latest count and what it said of the plan. */
  planMark: string | null
  model: string | null
  effort: string | null
  serviceTier: string | null
  /** Items have no ids that survive a fork, so each is known by its content and its number. */
  nextPart: number
  /** The number of the first item of a reply whose usage is still to come. */
  replyPart: number | null
  hasUsageRecords: boolean
  /** The latest usage record, until a running count repeats it. */
  unechoed: { requestKey: string; model: string | null; countsDigest: string } | null
  /** A fork by reference begins by repeating its parent's last count. */
  mayRepeatParent: boolean
  totalDigest: string | null
  /** The keys of the latest requests, by response id. */
  requestKeys: Recent<string>
  turn: Turn
  /** Commands that outlived their call, by process id. */
  running: Recent<OpenCall & { callId: string }>
  /** The process that each open `write_stdin` call polls. */
  polls: Recent<string>
  /** Output of the commands in a code-mode script, which the script's own result repeats. */
  scriptOutputChars: number
  isOpeningPullRequest?: boolean
}

export type Reading = { state: State; recorder: Recorder }

export function startTurn(): Turn {
  return { hasPrompt: false, requestCount: 0, undecidedRoundId: null }
}

export function startState(path: string): State {
  const stem = stemOf(path)
  return {
    ...startConversation(findUuid(stem) ?? stem),
    familyId: null,
    path,
    turnId: null,
    parentThreadId: null,
    firstOwnOrdinal: 0,
    isInherited: false,
    hasAncestorMeta: false,
    isInCopy: false,
    mayBeInCopy: false,
    copying: null,
    planMark: null,
    model: null,
    effort: null,
    serviceTier: null,
    nextPart: 1,
    replyPart: null,
    hasUsageRecords: false,
    unechoed: null,
    mayRepeatParent: false,
    totalDigest: null,
    requestKeys: [],
    turn: startTurn(),
    running: [],
    polls: [],
    scriptOutputChars: 0,
  }
}

/** What a record shares with its copies alone. A copy keeps its turn, while its file may not name every ancestor. */
export function originOf({ turnId, familyId, sessionId }: State): string {
  return turnId ?? familyId ?? sessionId
}

export function threadOf({ lane, sessionId }: State): string {
  return lane === MAIN_LANE ? sessionId : lane
}

/** Every thread opens with much the same items, which must not pass for copies of each other. */
export function inLane({ lane }: State, recordId: string): string {
  return lane === MAIN_LANE ? recordId : `${lane} ${recordId}`
}

export function emitItem({ state, recorder }: Reading, recordId: string, draft: ItemDraft): void {
  const id = inLane(state, recordId)
  const ownKey = `${id} ${draft.kind} ${recorder.place.atMs}`
  if (!state.isInCopy) recorder.items(id, [{ ...draft, ownKey }], state.nextPart++)
}
