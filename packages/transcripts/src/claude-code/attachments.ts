/** What the client adds to the context by itself. Recorded from 2.1.91 on. */
import type { ItemDetail, StandingPart } from '../events.ts'
import type { ItemDraft } from '../item.ts'
import { asObject, asObjects, asString, asStrings, type JsonObject } from '../json.ts'
import { textOf } from './content.ts'
import { isClientText, isFromPerson } from './messages.ts'
import { SUMMARY_OPENING } from './summary.ts'
import { rangeOf } from './tools.ts'

type Piece = { name: string; text: string }

const IGNORED = new Set(
  `hook_success hook_system_message hook_cancelled hook_non_blocking_error total_tokens_reminder diagnostics
  auto_mode command_permissions date_change opened_file_in_ide selected_lines_in_ide directory ultra_effort_enter
  goal_status plan_mode plan_mode_exit model model_call environment session_context date remote_session_change
  deferred_tools_record silent_turn_reminder output_style already_read_file ultrathink_effort companion_intro`.split(
    /\s+/,
  ),
)

function standing(name: StandingPart, pieces: Piece[]): ItemDraft {
  const charsByName = new Map<string, number>()
  for (const piece of pieces)
    charsByName.set(piece.name, (charsByName.get(piece.name) ?? 0) + piece.text.length)
  charsByName.delete('')
  const detail: ItemDetail = { pieces: Array.from(charsByName, ([name, chars]) => ({ name, chars })) }
  const text = pieces.map((piece) => piece.text).join('\n')
  return { kind: 'standing', name, text, detail: charsByName.size > 0 ? detail : null }
}

const unnamed = (text: string): Piece => ({ name: '', text })

function zipPieces(names: unknown, texts: unknown): Piece[] {
  const knownNames = asStrings(names)
  return asStrings(texts).map((text, index) => ({ name: knownNames[index] ?? '', text }))
}

/** "claude.ai Linear" is `claude_ai_Linear` in the names of its tools, by which its use is told. */
function spellAsInTools({ name, text }: Piece): Piece {
  return { name: name.replace(/[^\w-]/g, '_'), text }
}

/** The listing has one "- name: description" entry per skill. */
function skillPieces(listing: string): Piece[] {
  return listing
    .split(/\n(?=- )/)
    .map((text) => ({ name: /^- (\S+?):?(?:\s|$)/.exec(text)?.[1] ?? '', text }))
}

function toolItems(tools: Piece[]): ItemDraft[] {
  const builtIn = tools.filter(({ name }) => !name.startsWith('mcp__')).map(({ text }) => unnamed(text))
  const ofServers = tools
    .filter(({ name }) => name.startsWith('mcp__'))
    .map(({ name, text }) => ({ name: name.split('__')[1] ?? '', text }))
  return [standing('tools', builtIn), standing('mcp', ofServers)].filter(({ text }) => text !== '')
}

/** Some clients put a round's summary and their own records through the queue, marked like the user's. */
function queuedMessage({ commandMode, origin, isMeta, prompt }: JsonObject): ItemDraft {
  const text = textOf(prompt)
  const isTyped =
    commandMode === 'prompt' &&
    isFromPerson(origin, isMeta) &&
    !isClientText(text) &&
    !SUMMARY_OPENING.test(text)
  return { kind: isTyped ? 'prompt' : 'injected', name: 'queued message', text }
}

function knownItems(type: string, attachment: JsonObject): ItemDraft[] | null {
  const path = asString(attachment.filename) ?? asString(attachment.path)
  const text = (value: unknown): string => asString(value) ?? ''
  switch (type) {
    case 'file': {
      const file = asObject(asObject(attachment.content).file)
      return [{ kind: 'file', path, text: text(file.content), detail: { range: rangeOf(file) } }]
    }
    case 'plan_file_reference':
      return [
        {
          kind: 'file',
          path: asString(attachment.planFilePath),
          text: text(attachment.planContent),
          detail: { isPlanFile: true },
        },
      ]
    case 'compact_file_reference':
      return [{ kind: 'file-reference', path, text: path ?? '' }]
    case 'edited_text_file':
      return [{ kind: 'file-change', path, text: text(attachment.snippet) }]
    case 'queued_command':
      return [queuedMessage(attachment)]
    case 'hook_additional_context':
      return [{ kind: 'injected', name: 'hook output', text: asStrings(attachment.content).join('\n') }]
    case 'async_hook_response': {
      const { systemMessage, hookSpecificOutput } = asObject(attachment.response)
      const said = asStrings([systemMessage, asObject(hookSpecificOutput).additionalContext]).join('\n')
      return said === '' ? [] : [{ kind: 'injected', name: 'hook output', text: said }]
    }
    case 'todo_reminder':
    case 'task_reminder': {
      const tasks = asObjects(attachment.content).map(
        (task) => `[${text(task.status)}] ${text(task.subject ?? task.content)}`,
      )
      return tasks.length === 0 ? [] : [{ kind: 'injected', name: 'task list', text: tasks.join('\n') }]
    }
    case 'invoked_skills':
      return asObjects(attachment.skills).map((skill) => ({
        kind: 'injected',
        name: `skill ${text(skill.name)}`,
        text: text(skill.content),
      }))
    case 'nested_memory':
      return [
        standing('instructions', [{ name: path ?? '', text: text(asObject(attachment.content).content) }]),
      ]
    case 'instructions': {
      const files = asObjects(attachment.files).map((file) => ({
        name: text(file.path),
        text: text(file.content),
      }))
      return [standing('instructions', files)]
    }
    case 'skill_listing':
      return [standing('skills', skillPieces(text(attachment.content)))]
    case 'agent_listing_delta':
      return [standing('agents', asStrings(attachment.addedLines).map(unnamed))]
    case 'mcp_instructions_delta':
      return [standing('mcp', zipPieces(attachment.addedNames, attachment.addedBlocks).map(spellAsInTools))]
    case 'deferred_tools_delta':
      return toolItems(zipPieces(attachment.addedNames, attachment.addedLines))
    case 'prompt_snapshot': {
      const tools = asObjects(attachment.tools).map((tool) => ({
        name: text(tool.name),
        text: JSON.stringify(tool),
      }))
      return [standing('system-prompt', asStrings(attachment.systemPrompt).map(unnamed)), ...toolItems(tools)]
    }
    default:
      return null
  }
}

/** Null for a type that this reader does not know. */
export function attachmentItems(type: string, attachment: JsonObject): ItemDraft[] | null {
  return IGNORED.has(type) ? [] : knownItems(type, attachment)
}
