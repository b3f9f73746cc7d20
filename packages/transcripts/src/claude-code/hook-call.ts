/** What the client hands to a hook or a status line, and what it takes back. */
import type { ItemEvent } from '../events.ts'
import { type ItemDraft, MAIN_LANE, placeItem } from '../item.ts'
import { asCount, asObject, asString, isObject, type JsonObject, parseJson } from '../json.ts'
import { type CompactionVariables, pickCompactionVariables } from './variables.ts'

/** `items` are what the transcript, which lags, may not hold yet. */
export type Moment =
  | { type: 'start' | 'resume' | 'after-clear' | 'before-clear' | 'before-round' | 'after-round' | 'other' }
  | { type: 'prompt'; text: string; items: ItemEvent[] }
  | { type: 'tool' }
  | { type: 'turn-end'; reply: string; items: ItemEvent[] }

export type LiveSession = {
  sessionId: string
  transcriptPath: string
  projectFolder: string
  /** The model's window, which is not where auto-compaction fires. */
  windowTokens: number | null
  /** The client's own, which a dashboard or a terminal may not share. Absent until the client has called. */
  variables?: CompactionVariables
  /** A status line is told these, before any transcript holds them. */
  model?: string | null
  clientVersion?: string | null
}

export type HookCall = { session: LiveSession; eventName: string; moment: Moment }
export type StatusCall = { session: LiveSession; contextTokens: number | null; coldAtMs: number | null }

export type HookReply = {
  forUser?: string
  /** For the summariser before a round. Delivered only at a start, a prompt or a tool's end otherwise. */
  forModel?: string
  /** `forUser` answers the prompt, which is then not sent to the model. */
  isAnswer?: boolean
}

/** The client replaces a longer `forModel` with a path and a preview. */
export const MAX_FOR_MODEL_CHARS = 10_000

type Variables = Record<string, string | undefined>

const STARTS = new Map<unknown, 'resume' | 'after-clear' | 'after-round'>([
  ['resume', 'resume'],
  ['clear', 'after-clear'],
  ['compact', 'after-round'],
])

function parsePayload(input: string): JsonObject {
  const payload = parseJson(input.trim())
  if (!isObject(payload)) throw new Error('The input is not a JSON object.')
  return payload
}

function required(payload: JsonObject, key: string): string {
  const value = asString(payload[key])
  if (value === null) throw new Error(`The input has no ${key}.`)
  return value
}

function sessionOf(payload: JsonObject, variables: Variables): LiveSession {
  return {
    sessionId: required(payload, 'session_id'),
    transcriptPath: required(payload, 'transcript_path'),
    // `cwd` follows the agent's shell into subfolders.
    projectFolder:
      asString(asObject(payload.workspace).project_dir) ??
      (variables.CLAUDE_PROJECT_DIR || required(payload, 'cwd')),
    windowTokens: asCount(asObject(payload.context_window).context_window_size) || null,
    variables: pickCompactionVariables(variables),
    model: asString(asObject(payload.model).id),
    clientVersion: asString(payload.version),
  }
}

function momentOf(
  payload: JsonObject,
  eventName: string,
  place: (drafts: ItemDraft[]) => ItemEvent[],
): Moment {
  const reply = asString(payload.last_assistant_message) ?? ''
  if (asString(payload.agent_id) !== null) return { type: 'other' }
  switch (eventName) {
    case 'SessionStart':
      return { type: STARTS.get(payload.source) ?? 'start' }
    case 'UserPromptSubmit': {
      const text = asString(payload.prompt)?.trim() ?? ''
      const [, name, rest = ''] = /^(\/[\w:-]+)(?:\s+|$)(.*)/s.exec(text) ?? []
      return {
        type: 'prompt',
        text,
        items: place([name ? { kind: 'command', name, text: rest } : { kind: 'prompt', text }]),
      }
    }
    case 'PostToolUse':
    case 'PostToolUseFailure':
      return { type: 'tool' }
    case 'Stop':
      return { type: 'turn-end', reply, items: place(reply === '' ? [] : [{ kind: 'reply', text: reply }]) }
    case 'PreCompact':
      return { type: 'before-round' }
    default:
      return { type: eventName === 'SessionEnd' && payload.reason === 'clear' ? 'before-clear' : 'other' }
  }
}

/** Throws for input that is not a hook's. */
export function parseHookCall(input: string, variables: Variables, nowMs: number): HookCall {
  const payload = parsePayload(input)
  const session = sessionOf(payload, variables)
  const eventName = required(payload, 'hook_event_name')
  const place = { sessionId: session.sessionId, lane: MAIN_LANE, atMs: nowMs, locator: '' }
  const moment = momentOf(payload, eventName, (drafts) =>
    drafts.map((draft, part) => placeItem(place, 'in hand', part, draft)),
  )
  return { session, eventName, moment }
}

export function parseStatusCall(input: string, variables: Variables): StatusCall {
  const payload = parsePayload(input)
  const expirySeconds = asCount(asObject(payload.prompt_cache).expires_at)
  const { current_usage: usage, total_input_tokens: tokens } = asObject(payload.context_window)
  return {
    session: sessionOf(payload, variables),
    // Zero stands for unknown, before the first reply and after a round.
    contextTokens: (isObject(usage) && asCount(tokens)) || null,
    coldAtMs: expirySeconds ? expirySeconds * 1000 : null,
  }
}

/** Nothing here can approve or deny a tool call, or make the agent go on. */
export function writeHookReply(
  { eventName, moment }: HookCall,
  { forUser, forModel, isAnswer }: HookReply,
): string {
  // Whatever is printed before a round goes to the summariser, JSON included.
  if (moment.type === 'before-round') return forModel ?? ''
  if (moment.type === 'prompt' && isAnswer) {
    const hookSpecificOutput = { hookEventName: eventName, suppressOriginalPrompt: true }
    return JSON.stringify({ decision: 'block', reason: forUser, hookSpecificOutput })
  }
  // At a turn's end, added context would force another request.
  const additionalContext = moment.type === 'turn-end' ? undefined : forModel
  if (!forUser && !additionalContext) return ''
  return JSON.stringify({
    systemMessage: forUser || undefined,
    hookSpecificOutput: additionalContext ? { hookEventName: eventName, additionalContext } : undefined,
  })
}
