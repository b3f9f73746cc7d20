/** As much of OpenCode's interface for plugins as Tidemark's uses. */
export type Part = {
  type: string
  text?: string
  synthetic?: boolean
  id?: string
  sessionID?: string
  messageID?: string
}
export type Message = {
  /** `summary` is true on the reply that holds a round's summary, and `parentID` is then the message that asked for it. */
  info: {
    id: string
    sessionID: string
    parentID?: string
    summary?: unknown
    finish?: string
    error?: unknown
  }
  parts: Part[]
}
/** A subagent's session has a `parentID`. */
export type Session = { directory: string; parentID?: string; permission?: unknown }
export type Model = { id: string; limit: { context: number; input?: number; output: number } }

type OfSession = { sessionID: string }
type Request = { path: { id: string }; throwOnError: true }

export type Client = {
  session: {
    get(request: Request): Promise<{ data: Session }>
    /** The latest `limit` messages or all, oldest first. */
    messages(request: Request & { query: { limit?: number } }): Promise<{ data: Message[] }>
  }
  tui: {
    showToast(request: { body: { message: string; variant: 'info'; duration: number } }): Promise<unknown>
  }
}

export type Hooks = {
  event(input: { event: { type: string; properties: OfSession } }): Promise<void>
  'chat.params'(input: OfSession & { model: Model; message: { model: { modelID: string } } }): Promise<void>
  'chat.message'(input: OfSession, output: { message: { id: string }; parts: Part[] }): Promise<void>
  'experimental.session.compacting'(input: OfSession, output: { context: string[] }): Promise<void>
  'experimental.chat.messages.transform'(input: unknown, output: { messages: Message[] }): Promise<void>
}
