/** The event stream: what every agent's records are turned into. Null always means "not recorded". */

export type Usage = {
  /** Excludes cache reads and writes. */
  inputTokens: number
  /** Includes reasoning. */
  outputTokens: number
  cacheReadTokens: number
  cacheWriteTokens: number
  /** The part of `cacheWriteTokens` that was written for one hour. */
  cacheWrite1hTokens: number
}

/** OpenAI's cheaper, slower tier, or Anthropic's dearer inference within the United States. */
export type PriceOption = 'flex' | 'us-only'

/** What decides a call's rates, besides its size and date. */
export type Pricing = { model: string | null; isFast: boolean; priceOption?: PriceOption | null }

/** What a request records that can explain a miss of the cache. */
export type CacheClues = {
  /** The API's own diagnosis, such as `tools_changed`. */
  cacheMissReason?: string | null
  effort?: string | null
  clientVersion?: string | null
}

/** Where a request was made. Claude Code writes `HEAD` where no branch is checked out. */
export type Workplace = { cwd?: string | null; gitBranch?: string | null }

/** Tokens billed at one model's price. */
export type Charge = Pricing & {
  usage: Usage
  /** What the call sent, which decides the price tier. */
  contextTokens: number
}

export type Trigger = 'auto' | 'manual' | 'unknown'

/** `side` calls (titles, checks) are billed, but belong to no lane's context. */
export type RequestPurpose = 'ordinary' | 'summarising' | 'side'

/**
 * For a client that does not record each request's usage in full. An `output-only` request's other counts are not
 * known. A `run-total` is no request: it holds what the requests since the last one used beyond their own counts.
 * A reader gives the `running-total` that the client wrote, and the run's share is worked out from the stored rows.
 * `context-only` usage shapes the lane, and gives way to a sighting that meters the request. Alone, it is billed only
 * in the main lane.
 * `logged` usage is from a log that shares no id with the transcript, and is matched to its requests by their counts.
 * `revised` usage replaces what the same file said of the request before; no resolved request has that value.
 */
export type Metering = 'output-only' | 'running-total' | 'run-total' | 'context-only' | 'logged' | 'revised'

export type ToolKind = 'read' | 'edit' | 'shell' | 'search' | 'web' | 'task' | 'todo' | 'skill' | 'other'

/** `refused` and `cancelled` calls never ran, so they are not tool errors. `started` runs on in the background. */
export type ToolStatus = 'ok' | 'error' | 'refused' | 'cancelled' | 'started'

export type ItemKind =
  /** The user's own prose. */
  | 'prompt'
  /** A slash command; `name` is the command and `text` its arguments. */
  | 'command'
  | 'reply'
  | 'thinking'
  | 'call'
  | 'result'
  /** A file put in by the client: mentioned by the user, or restored after a round. */
  | 'file'
  /** A file that is named, without its content. */
  | 'file-reference'
  /** A notice that a file changed outside the agent's own edits. */
  | 'file-change'
  /** Standing config; `name` is one of `StandingPart`. */
  | 'standing'
  /** Anything else that the client adds: reminders, hook output, skill bodies, a subagent's brief. */
  | 'injected'
  /** Old tool results were cleared. It adds nothing to the context, and is no round. */
  | 'microcompaction'

export type StandingPart = 'system-prompt' | 'tools' | 'instructions' | 'skills' | 'mcp' | 'agents'

export type TaskStatus = 'pending' | 'active' | 'done' | 'removed'

/** One entry of the agent's task list. A change to an entry leaves out what stays the same. */
export type Task = { taskId?: string; text?: string; status?: TaskStatus }

/** `key` is its id or position in the call that asks it. */
export type Question = { key: string; question: string }
/** Where a result does not repeat the question, `question` is empty and `key` is that of the call's. */
export type Answer = { question: string; answer: string; key?: string }

/** The rarer fields of an item. */
export type ItemDetail = {
  /** The lines that a read returned. Where it is not known how far the file goes on, `totalLines` is one past them. */
  range?: { startLine: number; lineCount: number; totalLines: number }
  /** The other files of an edit that changes several. */
  otherPaths?: string[]
  imageCount?: number
  exitCode?: number
  /** Version-control effects that the client itself recorded for a shell result. */
  git?: { commitSha?: string; pushedBranch?: string; pullRequestUrl?: string; pullRequestAction?: string }
  /** The user ran this shell command, not the model. */
  isByUser?: true
  /** The record that a typed message follows. A later message after the same record means that the user went back. */
  followsRecordId?: string
  /** What the user said when refusing a call, or when allowing it. */
  userWords?: string
  /** What a call asks the user. */
  questions?: Question[]
  /** The user's answers to the agent's questions. */
  answers?: Answer[]
  /** The whole task list, as a call leaves it. */
  taskList?: Task[]
  /** One task that a call adds or changes. A new task's id comes with the call's result. */
  task?: Task
  /** The skill or MCP server that a call uses. */
  uses?: { part: StandingPart; name: string }
  /** The named pieces of a standing item: skills, servers or instruction files. */
  pieces?: { name: string; chars: number }[]
  /** Set by the indexer, for a file or standing instructions: which words the text held, in place of the text. */
  termFilter?: string
  /** The lane that a task call's result came from. */
  lane?: string
  savedTokens?: number
  /** The client put this file in as the plan that is being carried out. */
  isPlanFile?: true
  /** This command emptied the context. */
  isClear?: true
  /** A call proposes this plan, or a session's first message asks for it to be carried out. */
  plan?: { planId: string | null }
}

type Placed = {
  sessionId: string
  /** `main`, or a subagent's id. */
  lane: string
  atMs: number | null
  /** Where the record is. Only the reader that made it can interpret it. */
  locator: string
}

/** Sightings of a request, or of a round, that have any key in common are the same. Keys are stored, and never change. */
export type OtherKeys = {
  /** From the record alone. Required where the key that copies share depends on other lines, which a file can lose. */
  ownKey?: string
  /** What it is known by in a copy that has another form, and so cannot give the shared key. */
  copyKeys?: string[]
  /** Every key that an earlier version of the reader gave it. Rows whose file has gone still have those. */
  formerKeys?: string[]
}

type Keyed = Placed & OtherKeys

/** One sighting of a request. Sightings with the same `requestKey` are merged later. */
export type RequestEvent = Keyed &
  Pricing &
  CacheClues &
  Workplace & {
    type: 'request'
    requestKey: string
    /** A gateway may give several requests one id; they are then told apart by size. */
    isKeyReusable: boolean
    purpose: RequestPurpose
    /** Copied into this transcript from a subagent's own. */
    isRelayed: boolean
    usage: Usage | null
    /** Null when this sighting does not show it, as in a zeroed copy. */
    contextTokens: number | null
    /** Tokens billed inside this request at another model's price. */
    extraCharges: Charge[]
    /** False while the reply streams: `outputTokens` is then a lower bound. */
    isOutputFinal: boolean
    /** Characters of text and tool input in this part of the reply. */
    outputChars: number
    metering?: Metering | null
    /** For usage that is written after the reply: how many of the lane's latest items came after the request was sent. */
    lateByItemCount?: number | null
  }

/** What one record says of a round. Events with the same `recordId` add up to the round. */
export type RoundEvent = Keyed & {
  type: 'round'
  recordId: string
  trigger: Trigger
  reportedPreTokens: number | null
  durationMs: number | null
  /** Transcript bytes of this lane since its previous round. */
  segmentBytes: number | null
  summary: string | null
  focus: string | null
  /** Earlier records that stay in context word for word. */
  preservedRecordIds: string[] | null
  /** The request that wrote the summary, whatever purpose it first seemed to have. */
  summarisingKey?: string | null
  /** What the summariser is sent is not the lane's context, so its call cannot be estimated from it. */
  isSummariserOpaque?: boolean | null
  /** For a round that ran in the background: the lane's requests between its start and this record. */
  concurrentRequestCount?: number | null
}

/** Something that entered the context. */
export type ItemEvent = Placed & {
  type: 'item'
  recordId: string
  /** Tells apart the items of one record. */
  part: number
  /** From the record alone. Required where `recordId` or `part` depends on other lines. */
  ownKey?: string
  /** What the reader's first version called it, if that differs. */
  formerKey?: { recordId: string; part: number }
  kind: ItemKind
  /** The size of what the model saw. */
  chars: number
  /** The whole text. For a shell call it is the command. */
  text: string
  /** The agent's own name for the tool, command or attachment; for display. */
  name: string | null
  /** Set on calls. A result has it only where its record shows it; join by `callId` for the rest. */
  tool: ToolKind | null
  callId: string | null
  status: ToolStatus | null
  path: string | null
  detail: ItemDetail | null
}

/** What a transcript says about its session so far; every reading has one for each session that it touches.
 *  Titles and labels come only once, so events add up. */
export type SessionEvent = {
  type: 'session'
  sessionId: string
  metadata: SessionMetadata
  /** This reading holds all of the session, and replaces what earlier readings of the same file said of it. */
  isRestated?: boolean
}

/** What the disk said of `cwd`: its repository's main folder, or outside one the folder that it is a link to. */
export type Checkout = { cwd: string; mainFolder: string; isRepository: boolean; remote: string | null }

export type SessionMetadata = {
  /** False for a file that holds only a subagent or the client's own calls. */
  hasMainLane: boolean
  cwd: string | null
  gitBranch: string | null
  /** The client records the branch only once, so the session may have left it. */
  hidesBranchChanges?: true
  /** The repository's remote, from `nameRemote`. */
  remote?: string
  /** From a worktree or a subfolder to the folder that the transcript says it is part of. */
  folderLinks?: Record<string, string>
  /** When the client first tied the session to each pull request, by the address from `namePullRequest`. */
  pullRequestLinks?: Record<string, number>
  /** Set by the indexer, and then never changed. */
  checkout?: Checkout
  /** A script or an SDK drove all of it. Left out where the transcript does not say. */
  isAutomated?: boolean
  clientVersion: string | null
  parentSessionId: string | null
  /** A title that the user gave. */
  customTitle: string | null
  /** A title that the client wrote. */
  generatedTitle: string | null
  startedAtMs: number | null
  endedAtMs: number | null
  recordCount: number
  bytes: number
  /** The model's window, where the transcript states it. */
  windowTokens: number | null
  laneLabels: Record<string, string>
  /** This version of the format leaves no record of a round, so finding none does not mean that there was none. */
  hidesRounds?: true
  /** The hashed ids of records that only repeat earlier ones, where nothing but the lines before them shows it. */
  echoRecordKeys?: number[]
  /** Set by the indexer: when the file last changed. No record in it can be later. */
  writtenByMs?: number
}

/** A title for whichever session in the same folder holds `recordId`. */
export type TitleEvent = { type: 'title'; recordId: string; title: string }

/** How much of one of a plan's windows was used. The same value was seen from `atMs` to `lastAtMs`. */
export type PlanReading = {
  atMs: number
  lastAtMs: number
  /** Null for the plan's general limit. Others, such as one model's own, run beside it. */
  limitId: string | null
  plan: string | null
  windowMinutes: number | null
  resetsAtMs: number | null
  usedPercent: number
  /** The limit refused a request. */
  isHit: boolean
}

export type PlanEvent = { type: 'plan'; sessionId: string; reading: PlanReading }

export type TranscriptEvent = RequestEvent | RoundEvent | ItemEvent | SessionEvent | TitleEvent | PlanEvent
