/** Tidemark's plugin for OpenCode. It tells the hook what happens, fetches the messages that it asks for, and passes on the answers. */
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { sessionFolder } from '@tidemark/config/advisor/paths'
import type { LiveSession } from '@tidemark/transcripts'
import type { Excerpt } from '@tidemark/transcripts/opencode/live'
import { deniesQuestions } from '@tidemark/transcripts/opencode/thread'
import type { HookAnswer, HookEvent } from '../../agent.ts'
import { NOTE_FILE, PRIVATE_FILE } from '../../state/files.ts'
import { callHook, dataDirOfHook, harmless } from '../in-process/call-hook.ts'
import type { Client, Hooks, Message, Model, Session } from './plugin-api.ts'

/** `roundId` is the id of the round's summary. */
type Note = { roundId: string; text: string }
type Limits = Pick<LiveSession, 'windowTokens' | 'modelLimits'>

const TOAST_MS = 30_000
const FIRST_PAGE_MESSAGES = 8

/** Zero stands for a limit that OpenCode does not know. */
const limitsOf = ({ limit }: Model): Limits => ({
  windowTokens: limit.context || null,
  modelLimits: { inputTokens: limit.input || null, outputTokens: limit.output || null },
})

export async function Tidemark({ client }: { client: Client }): Promise<Hooks> {
  const limitsBySession = new Map<string, Limits>()
  const notesBySession = new Map<string, Note>()

  const fetchSession = async (id: string): Promise<Session> =>
    (await client.session.get({ path: { id }, throwOnError: true })).data
  const fetchLatest = async (id: string, limit?: number): Promise<Message[]> =>
    (await client.session.messages({ path: { id }, query: { limit }, throwOnError: true })).data

  /** All of them where `afterId` is null, or is gone, as after `/undo`. */
  async function fetchAfter(id: string, afterId: string | null): Promise<Omit<Excerpt, 'session'>> {
    if (afterId === null) return { messages: await fetchLatest(id), isWhole: true }
    for (let limit = FIRST_PAGE_MESSAGES; ; limit *= 4) {
      const messages = await fetchLatest(id, limit)
      const knownAt = messages.findIndex(({ info }) => info.id === afterId)
      if (knownAt >= 0 || messages.length < limit)
        return { messages: messages.slice(knownAt + 1), isWhole: knownAt < 0 }
    }
  }

  async function tell(sessionId: string, event: HookEvent): Promise<HookAnswer | null> {
    const info = await fetchSession(sessionId)
    // Nobody reads advice in a session of `opencode run`.
    if (info.parentID || (event.type === 'turn-end' && deniesQuestions(info.permission))) return null
    const session = {
      agent: 'opencode',
      sessionId,
      // OpenCode does not say where its database is, so the hook looks for it.
      transcriptPath: '',
      projectFolder: info.directory,
      windowTokens: null,
      ...limitsBySession.get(sessionId),
    }
    const answer = await callHook(
      { session, event },
      async (afterId: string | null): Promise<Excerpt> => ({
        session: info,
        ...(await fetchAfter(sessionId, afterId)),
      }),
    )
    const message = answer?.forUser
    if (message)
      void harmless(() => client.tui.showToast({ body: { message, variant: 'info', duration: TOAST_MS } }))()
    return answer
  }

  /** OpenCode does not store the note, and the cache needs the same text in every request, after a restart too. */
  async function findNote(sessionId: string, roundId: string): Promise<string> {
    const folder = sessionFolder(dataDirOfHook(), sessionId)
    const known = notesBySession.get(sessionId) ?? (readJsonFile(join(folder, NOTE_FILE)) as Note | null)
    if (known?.roundId === roundId) return known.text
    // Set first, so that a hook that hangs holds up only one request.
    const note = { roundId, text: '' }
    notesBySession.set(sessionId, note)
    const answer = await tell(sessionId, { type: 'after-round' })
    note.text = answer?.forModel ?? ''
    // A session that the user had Tidemark forget has no folder.
    if (answer && existsSync(folder))
      await harmless(() =>
        writeFileSync(join(folder, NOTE_FILE), JSON.stringify(note), { mode: PRIVATE_FILE }),
      )()
    return note.text
  }

  return {
    'chat.params': harmless(({ sessionID, model, message }) => {
      // Titles and summaries may be written by another model.
      if (model.id === message.model.modelID) limitsBySession.set(sessionID, limitsOf(model))
    }),
    'chat.message': harmless(async ({ sessionID }, { message, parts }) => {
      const hasBegun = (await fetchLatest(sessionID, 1)).length > 0
      const prompt = parts.find(({ type, synthetic }) => type === 'text' && !synthetic)?.text ?? ''
      const text = (await tell(sessionID, hasBegun ? { type: 'prompt', text: prompt } : { type: 'start' }))
        ?.forModel
      // Parts are sorted by id, and this one follows the last.
      const id = `${parts.at(-1)?.id ?? `prt_${message.id}`}-tidemark`
      if (text) parts.push({ id, sessionID, messageID: message.id, type: 'text', text, synthetic: true })
    }),
    // Every piece of a streamed reply is an event too, so the others are passed over before anything is set up.
    async event({ event }) {
      if (event.type === 'session.idle')
        await harmless(() => tell(event.properties.sessionID, { type: 'turn-end', reply: '' }))()
    },
    'experimental.session.compacting': harmless(async ({ sessionID }, { context }) => {
      const request = (await tell(sessionID, { type: 'before-round' }))?.forSummariser
      if (request) context.push(request)
    }),
    'experimental.chat.messages.transform': harmless(async (_input, { messages }) => {
      // The message that asked for the summary opens the context, ahead of the messages that the round kept.
      const [opening] = messages
      const summary = messages.find(
        ({ info }) =>
          info.summary === true && info.parentID === opening?.info.id && info.finish && !info.error,
      )
      const text = summary && (await findNote(summary.info.sessionID, summary.info.id))
      if (text) opening?.parts.push({ type: 'text', text, synthetic: true })
    }),
  }
}
