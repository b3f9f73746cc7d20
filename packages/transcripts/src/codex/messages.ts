/** Prompts, replies, and what the client puts into the context by itself. */
import type { StandingPart } from '../events.ts'
import { digest } from '../hash-key.ts'
import { type ItemDraft, MAIN_LANE } from '../item.ts'
import { asObject, asObjects, asString, asStrings, type JsonObject } from '../json.ts'
import { emitItem, type Reading } from './state.ts'

const STANDING_OPENINGS: [opening: string, part: StandingPart][] = [
  ['# AGENTS.md', 'instructions'],
  ['<user_instructions>', 'instructions'],
  ['<skills_instructions>', 'skills'],
  ['<plugins_instructions>', 'skills'],
  ['<apps_instructions>', 'mcp'],
]
const CLIENT_TAG =
  /^<(environment_context|subagent_notification|turn_aborted|user_shell_command|user_action|skill|hook_prompt)[ >]/
/** The editor and the app put open files and attachments before this line, and what the user typed after it. */
const REQUEST_HEADING = '## My request for Codex:'

/** By its text alone, which is all that a round's list of kept messages shares with the original. */
export function messageId(text: string): string {
  return digest(text.replace(/<\/?image\b[^>]{0,200}>/g, '').trim())
}

/** The client's own text in a history item. The user's is left out: it is read from the event that repeats it. */
export function contextItems(item: JsonObject): ItemDraft[] {
  if (item.type === 'additional_tools')
    return [{ kind: 'standing', name: 'tools', text: JSON.stringify(item.tools ?? []) }]
  if (item.type !== 'message' || item.role === 'assistant') return []
  const kinds = asStrings(asObject(item.internal_chat_message_metadata_passthrough).content_item_kinds)
  return asObjects(item.content).flatMap((part, index): ItemDraft | [] => {
    const text = asString(part.text)
    // The header has the same instructions.
    if (text === null || kinds[index] === 'model.base_instructions') return []
    const name = STANDING_OPENINGS.find(([opening]) => text.startsWith(opening))?.[1]
    if (name) return { kind: 'standing', name, text }
    const tag = CLIENT_TAG.exec(text)?.[1]
    return tag || item.role !== 'user' ? { kind: 'injected', name: tag ?? null, text } : []
  })
}

/** A subagent's prompts come from its parent. */
export function readPrompt(reading: Reading, text: string, imageCount: number): void {
  reading.state.turn.hasPrompt = true
  const headingAt = text.indexOf(REQUEST_HEADING)
  const lead = headingAt < 0 ? '' : text.slice(0, headingAt + REQUEST_HEADING.length)
  if (lead) emitItem(reading, messageId(text), { kind: 'injected', name: 'attachments', text: lead })
  const words = lead ? text.slice(lead.length).trim() : text
  const kind = reading.state.lane === MAIN_LANE && words !== '' ? 'prompt' : 'injected'
  emitItem(reading, messageId(text), { kind, text: words, detail: imageCount > 0 ? { imageCount } : null })
}
