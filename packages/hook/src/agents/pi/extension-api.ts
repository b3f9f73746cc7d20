/** As much of pi's interface for extensions as the plugin uses. */
export type CustomMessage = { customType: string; content: string; display: boolean }
export type Message = { role: string; timestamp: number; customType?: string }

export type Context = {
  cwd: string
  /** False with `--print` and in JSON mode. */
  hasUI: boolean
  ui: { notify(text: string, level: 'info'): void }
  model?: { contextWindow: number }
  sessionManager: {
    getSessionId(): string
    /** Undefined with `--no-session`. */
    getSessionFile(): string | undefined
    getBranch(): { message?: Message }[]
  }
}

type Handler<Event, Result> = (event: Event, context: Context) => Promise<Result | undefined>

export type Pi = {
  on(name: 'before_agent_start', handler: Handler<{ prompt: string }, { message: CustomMessage }>): void
  on(name: 'context_with_system', handler: Handler<{ messages: Message[] }, { messages: Message[] }>): void
  on(name: 'agent_settled' | 'session_compact', handler: Handler<unknown, void>): void
  sendMessage(message: CustomMessage, options: { triggerTurn: boolean }): void
}
