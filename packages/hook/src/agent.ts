/**
 * What an agent's folder under `agents/` supplies. Each part is a file of its own, since each goes into another
 * bundle. The fourth part, `Installer`, is in `install/installer.ts`.
 */
import type { AgentCommands } from '@tidemark/advisor/messages'
import type { History } from '@tidemark/analysis/memory'
import type { Session } from '@tidemark/analysis/sessions'
import type { LiveReading, LiveSession, Reader } from '@tidemark/transcripts'
import type { PlanReading, TranscriptEvent } from '@tidemark/transcripts/events'

/** The agent of a command line or a saved file that names none. */
export const DEFAULT_AGENT = 'claude-code'

/** The texts and the last request's context are given since the transcript, which lags, may not hold them yet. */
export type HookEvent =
  | { type: 'resume' | 'tool' }
  | { type: 'start' | 'before-round' | 'after-round' | 'before-clear' | 'after-clear' }
  | { type: 'prompt'; text: string }
  | { type: 'turn-end'; reply: string; contextTokens?: number | null }

/** An empty text is none. */
export type HookAnswer = {
  forUser?: string
  /** Never given at a turn's end, where it would force another request. */
  forModel?: string
  /** Given only before a round. */
  forSummariser?: string
  /** `forUser` answers the prompt, which is then not to be sent to the model. */
  isPromptAnswered?: boolean
}

/** `writeAnswer` returns what to print. */
export type HookCall = { session: LiveSession; event: HookEvent; writeAnswer(answer: HookAnswer): string }

/** `protocol.ts`. Every call loads it, so it imports next to nothing. */
export type Protocol = {
  /** For a client that keeps the hook's input open. Otherwise the input is read to its end. */
  readInput?(): string
  /** Null for a call to pass over, such as a subagent's. Throws for input that is not a hook's. */
  readCall(input: string): HookCall | null
  /**
   * The context of the latest request past `offset`, or 0 if there is none. Null wakes the advisor: for over `maxBytes`
   * of new lines, and for a round that no event announces. Without this, every tool call wakes it.
   */
  peekAtContextTokens?(transcriptPath: string, offset: number, maxBytes: number): number | null
}

export type StatusCall = {
  session: LiveSession
  contextTokens: number | null
  coldAtMs: number | null
  planReadings: PlanReading[]
}

/** `client.ts`, for the advisor. `fromReader` gives `follow` and the reader's parts. */
export type Client<Cursor = unknown> = Pick<Reader, 'readAt' | 'findLimits' | 'messageEvents'> & {
  follow(session: LiveSession, cursor: Cursor | null): LiveReading<Cursor>
  commands: AgentCommands
  /**
   * The events that can carry the note. At any but `after-round`, the transcript tells that a round has passed. `resume`
   * is for a client that saves neither the note nor the pins, and so gets them again.
   */
  noteEvents: ('after-round' | 'resume' | 'prompt' | 'tool')[]
  /** The transcript holds a round by the time of `after-round`, so that event need not be counted as one. */
  writesRoundFirst?: boolean
  /** Whether the prompt calls the advisor, as `/strategic-compact status` does. */
  isAdvisorCommand?(prompt: string, session: LiveSession): boolean
  hasSkill?(name: string, session: LiveSession): boolean
  readStatusCall?(input: string): StatusCall
  /** For `tidemark advisor` in a terminal: a folder's sessions, which the hook may not have seen. */
  listSessions?(projectFolder: string): LiveSession[]
  /** Holds the session's id in the commands that the agent runs. */
  sessionIdVariable?: string
  /** For a client that runs its own copy of Tidemark's plugin: the folder that it was copied from. */
  findPluginSource?(): string | null
}

/** `conversation.ts`, for the note and the handoff. `fromReader` gives `read` and `splitSummary`. */
export type Conversation = Pick<Reader, 'splitSummary'> & {
  /** From the session's start, with every message of the user's. */
  read(session: LiveSession): TranscriptEvent[]
  /** The most that the client hands to the model whole. It must leave room for `MAX_PINS_CHARS`. */
  maxForModelChars: number
  /** Leaves out of the note what the client keeps through a round. A message may go only with all before it. */
  leaveOutKept?(history: History): History
  /** The sessions that this one was forked from or continues, where it holds no copy of their messages. */
  findOrigins?(read: Session, session: LiveSession): LiveSession[]
}
