import type { SessionMetadata, TranscriptEvent } from './events.ts'

export type Environment = {
  home: string
  platform: NodeJS.Platform
  variables: Record<string, string | undefined>
}

export type SkipReason = 'damaged' | 'too-large' | 'unfinished'
export type Skip = { reason: SkipReason; lineCount: number; bytes: number; firstLine: number }

/** What has been seen of a whole file so far, including what was not read. */
export type FileTally = {
  recordCount: number
  skips: Skip[]
  unknownTypes: [type: string, count: number][]
}

/** The cursor of a file that is always read whole. */
export const NO_CURSOR = 'null'

export type Reading = {
  events: TranscriptEvent[]
  /** Hand it back to read on from here. It is JSON: anything else counts as damage to the index. */
  cursor: string
  /** The old cursor no longer fitted the file, so these events are from its start. */
  isRestarted: boolean
  /** The byte budget ran out before the file did. */
  hasMore: boolean
  /** It stopped before a very long line. Read on with a budget of this size, when there is the memory for it. */
  longLineBytes?: number
  tally: FileTally
}

/** The most that a model takes in and writes in one request, where its client knows. */
export type ModelLimits = { inputTokens: number | null; outputTokens: number | null }

/** A session that is under way, as its client describes it to the hook. */
export type LiveSession = {
  /** These two are as the agent's reader gives them. */
  agent: string
  sessionId: string
  transcriptPath: string
  projectFolder: string
  /** The model's window, which is not where auto-compaction fires. */
  windowTokens: number | null
  /** For a client whose threshold depends on them. */
  modelLimits?: ModelLimits
  /** The client's variables that bear on compaction, which a dashboard or a terminal may not share. They are saved. */
  variables?: Environment['variables']
  /** A client may tell these before any transcript holds them. */
  model?: string | null
  clientVersion?: string | null
}

/** What the hook needs of a reader. */
export type LiveReader = Pick<
  Reader,
  | 'version'
  | 'commands'
  | 'messageEvents'
  | 'read'
  | 'readAt'
  | 'findLimits'
  | 'listCompactionSettings'
  | 'compactionToday'
  | 'splitSummary'
>

/** What a live transcript has gained since a cursor. */
export type LiveReading<Cursor> = {
  events: TranscriptEvent[]
  /** Saved as JSON and unmasked, so it holds no text. */
  cursor: Cursor
  /** Where in the file the reading ended. */
  offset: number
  /** Null where the cursor still fitted. Otherwise reading began anew, and this many rounds came before its start. */
  earlierRoundCount: number | null
}

/** What a lane shows about its own limits. */
export type LimitEvidence = {
  transcriptPath: string
  cwd: string | null
  clientVersion: string | null
  model: string | null
  recordedWindowTokens: number | null
  modelLimits?: ModelLimits
  peakContextTokens: number
  /** The context at which each automatic round fired, leaving out those of an idle session. */
  autoRoundTokens: number[]
  /** Only for a lane that is under way: its context now, or 0 just after a round. */
  liveContextTokens?: number
}

export type Limits = {
  windowTokens: number | null
  thresholdTokens: number | null
  /** There is no threshold because the user switched auto-compaction off, rather than because it is unknown. */
  isSwitchedOff?: boolean
  /** Set where the threshold is unknown or assumed: the user's own rounds above this size may stand in for it. */
  learnsAboveTokens?: number
  isEstimated: boolean
  /** One sentence on where the figures come from, or why there are none. */
  basis: string
}

/** One of a client's own settings. `path` is the file that holds it, or null for the environment. */
export type ClientSetting = { key: string; value: unknown; path: string | null }

/** `remedy` says what to do with `paste`, in sentences that name no folder of the user's. */
export type SettingChange = { paste: string; remedy: string }

/** The setting that moves the threshold. */
export type ThresholdSetting = {
  /** As the settings spell it. */
  model: string
  isForEveryModel: boolean
  /** For a setting that is a share of the window. */
  windowTokens?: number
  changeTo(thresholdTokens: number): SettingChange
}

/** `windowTokens` is what the model had in its latest session, where that is known. */
export type NewSession = {
  model: string | null
  cwd: string | null
  clientVersion: string | null
  windowTokens?: number | null
}

/** When the agent would compact a session that started now, with the largest window that its model can have. */
export type CompactionToday = {
  thresholdTokens: number | null
  /** The context from which it compacts an idle session by itself. */
  idleRoundTokens: number | null
  /** Null where the threshold cannot be set. */
  setting: ThresholdSetting | null
  /** A sentence on why it cannot, where the user has not chosen that. */
  obstacle?: string
}

/** `isWrapper` marks the client's own text around the summary. */
export type SummarySection = { heading: string; text: string; isWrapper: boolean }

/** What a reader may be able to take from its agent's files. */
export type Supply =
  'usage' | 'rounds' | 'trigger' | 'summary' | 'summarisingCall' | 'kept' | 'window' | 'subagents'

/** `note` is a whole sentence: it is also shown as the reason why a figure is unknown. */
export type Support = { level: 'yes' } | { level: 'partly' | 'no'; note: string }

export type OutsideNames = Partial<Pick<SessionMetadata, 'cwd' | 'customTitle' | 'generatedTitle'>>

/** What the user types to compact, and to start a fresh session. `takesFocus` says that text may follow the first. */
export type ClientCommands = { compact: string; clear: string; takesFocus: boolean }

/** Everything that Tidemark knows about one agent. */
export type Reader = {
  agent: string
  name: string
  /** Raise it when the same file would give other events: files that still exist are then read again. */
  version: number
  /** What the agent's own clean-up means for the history. */
  retention: string | null
  supplies: Record<Supply, Support>
  commands: ClientCommands
  /** The events at which the hook can show advice, if not at all of them. The backtest keeps to them too. */
  messageEvents?: ('resume' | 'prompt' | 'tool' | 'turn-end')[]
  defaultFolders(environment: Environment): string[]
  /** For a large folder inside the agent's own that holds no transcript, so that it is neither listed nor watched. */
  skipsFolder?(path: string): boolean
  /** By name alone, so that nothing else in an agent's folder is ever opened. */
  matchesName(path: string): boolean
  /** Other files and folders that change when this transcript does, while its own file may not. */
  companionsOf?(path: string): string[]
  /** The reverse, for a companion that lies beside its transcript; otherwise null. */
  transcriptOf?(companionPath: string): string | null
  /** What the agent's other files call this transcript's session or project. It is asked at every sweep. */
  outsideNamesOf?(path: string): OutsideNames | null
  /** By content, for a path that the user gave. */
  recognises(path: string): boolean
  read(path: string, cursor: string | null, budgetBytes: number): Reading
  /** The events of the record at `locator`. The file may have changed: check their record id. */
  readAt(path: string, locator: string): TranscriptEvent[]
  findLimits(evidence: LimitEvidence, environment: Environment): Limits
  /** For figures of the past: corrects the window that `findLimits` gave without any settings. */
  settlePastWindow?(evidence: LimitEvidence, shownTokens: number | null): number
  /** The user's settings that move or switch off auto-compaction. */
  listCompactionSettings(session: NewSession, environment: Environment): ClientSetting[]
  compactionToday(session: NewSession, environment: Environment): CompactionToday
  splitSummary(summary: string): SummarySection[]
  recordsReattachments(clientVersion: string | null): boolean
}
