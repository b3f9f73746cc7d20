/** Tidemark's extension for pi. It tells the hook what happens, and passes on the answers. */
import type { HookAnswer, HookEvent } from '../../agent.ts'
import { callHook, harmless } from '../in-process/call-hook.ts'
import type { Context, CustomMessage, Message, Pi } from './extension-api.ts'

const [PINS, NOTE] = ['tidemark-pins', 'tidemark-note']

const hidden = (customType: string, content: string): CustomMessage => ({
  customType,
  content,
  display: false,
})

/** pi stores the note after the messages that a round kept, though all that it quotes came before them. */
function withNoteAfterSummary(messages: Message[], unstoredNote: Message | null): Message[] {
  const note = unstoredNote ?? messages.findLast(({ customType }) => customType === NOTE)
  if (!note || !messages.some(({ role }) => role === 'compactionSummary')) return messages
  return messages
    .filter(({ customType }) => customType !== NOTE)
    .flatMap((message) => (message.role === 'compactionSummary' ? [message, note] : message))
}

export default function tidemark(pi: Pi): void {
  /** In the middle of a run, pi stores a message only after the next request. */
  let unstoredNote: Message | null = null

  async function tell(context: Context, event: HookEvent): Promise<HookAnswer> {
    const { sessionManager, model, cwd } = context
    const session = {
      agent: 'pi',
      sessionId: sessionManager.getSessionId(),
      transcriptPath: sessionManager.getSessionFile() ?? '',
      projectFolder: cwd,
      windowTokens: model?.contextWindow ?? null,
    }
    const answer = (await callHook({ session, event })) ?? {}
    if (answer.forUser) context.ui.notify(answer.forUser, 'info')
    return answer
  }

  pi.on(
    'before_agent_start',
    harmless(async ({ prompt }, context) => {
      unstoredNote = null
      const hasBegun = context.sessionManager.getBranch().some(({ message }) => message?.role === 'user')
      const { forModel } = await tell(
        context,
        hasBegun ? { type: 'prompt', text: prompt } : { type: 'start' },
      )
      return forModel ? { message: hidden(PINS, forModel) } : undefined
    }),
  )
  pi.on(
    'agent_settled',
    harmless((_event, context) => {
      // Not awaited, so that the user can type at once.
      if (context.hasUI && context.sessionManager.getSessionFile())
        void harmless(tell)(context, { type: 'turn-end', reply: '' })
    }),
  )
  pi.on(
    'session_compact',
    harmless(async (_event, context) => {
      const { forModel } = await tell(context, { type: 'after-round' })
      if (!forModel) return
      unstoredNote = { role: 'custom', timestamp: Date.now(), ...hidden(NOTE, forModel) }
      // Otherwise a round that ends a run would be followed by a request that nobody asked for.
      pi.sendMessage(hidden(NOTE, forModel), { triggerTurn: false })
    }),
  )
  // With the plain `context` event, a change would also move pi's system messages and lose the cache.
  pi.on(
    'context_with_system',
    harmless((event) => {
      const messages = withNoteAfterSummary(event.messages, unstoredNote)
      unstoredNote = null
      return { messages }
    }),
  )
}
