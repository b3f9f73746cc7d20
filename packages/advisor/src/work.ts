/** What a session's main lane has done so far: small plain JSON, and a function of its events alone. */
import type { Cache } from '@tidemark/analysis/cost'
import type { PriceOption, TaskStatus, ToolKind } from '@tidemark/transcripts/events'

/** Raise it when the shape or the fold changes, so that a saved `Work` is built again. */
export const WORK_VERSION = 4

export type BoundaryKind = 'task' | 'commit' | 'build' | 'feature' | 'phase' | 'plan' | 'review' | 'custom'

/** `name` is that of the skill or custom boundary behind it. */
export type Boundary = { kind: BoundaryKind; name?: string }

export type Totals = { edits: number; reads: number; commands: number; searches: number }

export type OpenCall = {
  callId: string
  tool: ToolKind | null
  command: string
  /** Where the call is in its transcript. */
  locator: string
  path: string | null
  boundaries: string[]
}

/** `turnNumber` is the turn that last touched it. */
export type TrackedTask = { id: string; status: TaskStatus; isDebugging: boolean; turnNumber: number }

export type Turn = {
  number: number
  callCount: number
  /** The boundaries that no edit has followed. */
  boundaries: Boundary[]
  /** The skills started in this turn, which are taken to run until it ends. */
  skills: string[]
  hasChanged: boolean
  hasPassed: boolean
  /** What the agent has said since its last call, if anything. */
  reply: 'claim' | 'plain' | null
  isAboutDebugging: boolean
}

/** The stretch since the last round or clear. Each `…AtCall` is a value of `callCount`. */
export type Segment = {
  startedAtMs: number | null
  startTokens: number | null
  contextTokens: number | null
  /** The weighted count in tenths, which add up exactly. */
  countTenths: number
  callCount: number
  totals: Totals
  boundaryCount: number
  /** Whether each of the latest calls failed. */
  recentFailures: boolean[]
  errorAtCall: number | null
  /** A command failed, and an edit followed. */
  retryAtCall: number | null
  commandFailedAtCall: number | null
  editRun: number
  investigationRun: number
  operation: { name: string; untilCall: number } | null
}

export type Work = {
  startedAtMs: number | null
  lastAtMs: number | null
  lastBoundaryAtMs: number | null
  lastRequestAtMs: number | null
  lastEditAtMs: number | null
  roundCount: number
  model: string | null
  isFast: boolean
  priceOption: PriceOption | null
  cache: Cache
  /** The least context seen: what a fresh session would start with. */
  baselineTokens: number | null
  /** These two are since the model last changed. */
  peakContextTokens: number
  autoRoundTokens: number[]
  /** What each of the latest requests added to the context. */
  recentGrowthTokens: number[]
  hasUncommittedChanges: boolean
  hasFailingTests: boolean
  tasks: TrackedTask[]
  /** Word stems of the latest prompts. A prompt that shares few of them starts a new feature. */
  topics: string[]
  openCalls: OpenCall[]
  /** The latest calls counted, since one can arrive from the hook's payload and again from the transcript. */
  seenCallIds: string[]
  segment: Segment
  turn: Turn
}

export function startSegment(startedAtMs: number | null): Segment {
  return {
    startedAtMs,
    startTokens: null,
    contextTokens: null,
    countTenths: 0,
    callCount: 0,
    totals: { edits: 0, reads: 0, commands: 0, searches: 0 },
    boundaryCount: 0,
    recentFailures: [],
    errorAtCall: null,
    retryAtCall: null,
    commandFailedAtCall: null,
    editRun: 0,
    investigationRun: 0,
    operation: null,
  }
}

export function startTurn(number: number): Turn {
  return {
    number,
    callCount: 0,
    boundaries: [],
    skills: [],
    hasChanged: false,
    hasPassed: false,
    reply: null,
    isAboutDebugging: false,
  }
}

/** `roundCount` is for a fold that starts part-way: the rounds before its first event. */
export function startWork(roundCount = 0): Work {
  return {
    startedAtMs: null,
    lastAtMs: null,
    lastBoundaryAtMs: null,
    lastRequestAtMs: null,
    lastEditAtMs: null,
    roundCount,
    model: null,
    isFast: false,
    priceOption: null,
    cache: 'none',
    baselineTokens: null,
    peakContextTokens: 0,
    autoRoundTokens: [],
    recentGrowthTokens: [],
    hasUncommittedChanges: false,
    hasFailingTests: false,
    tasks: [],
    topics: [],
    openCalls: [],
    seenCallIds: [],
    segment: startSegment(null),
    turn: startTurn(0),
  }
}

/** What the lane shows of its window and threshold, for its reader to judge. */
export function limitEvidence({
  model,
  peakContextTokens,
  autoRoundTokens,
}: Work): Pick<Work, 'model' | 'peakContextTokens' | 'autoRoundTokens'> {
  return { model, peakContextTokens, autoRoundTokens }
}
