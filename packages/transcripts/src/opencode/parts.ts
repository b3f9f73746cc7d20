/** The items in a message's parts. */
import { quotedAnswers } from '../answers.ts'
import type { ToolStatus } from '../events.ts'
import type { ItemDraft } from '../item.ts'
import { asCount, asInteger, asObject, asString, type JsonObject } from '../json.ts'
import { words } from '../text.ts'
import { numberedRange, toCall, toolKinds, toResult } from '../tool-calls.ts'

const kindOf = toolKinds({
  read: 'read',
  edit: 'edit multiedit write patch apply_patch',
  shell: 'bash shell',
  search: 'grep glob list',
  web: 'webfetch websearch codesearch',
  task: 'task subagent',
  todo: 'todowrite todoread',
  skill: 'skill',
})
const BOOKKEEPING = words('step-start step-finish snapshot patch compaction retry agent subtask')
const REASON_FOR_REFUSING =
  /^(?:Error: )?The user rejected permission to use this specific tool call with the following feedback: ([^]+)/
const TOTAL_LINES = /\((?:End of file - total|Showing lines \d+-\d+ of) (\d+)/

function statusOf({ status }: JsonObject, text: string): ToolStatus {
  if (status === 'completed') return 'ok'
  if (/^(?:Error: )?The user (?:rejected permission|has specified a rule|dismissed)/.test(text))
    return 'refused'
  return text === 'Tool execution aborted' ? 'cancelled' : 'error'
}

function toolItems(part: JsonObject, cwd: string | null): ItemDraft[] {
  const state = asObject(part.state)
  const name = asString(part.tool) ?? 'unnamed'
  const [tool, callId] = [kindOf(name), asString(part.callID)]
  const call = toCall({ name, tool, callId, input: asObject(state.input), cwd })
  if (state.status !== 'completed' && state.status !== 'error') return [call]
  const text = asString(state.output) ?? asString(state.error) ?? ''
  const metadata = asObject(state.metadata)
  const detail = {
    range:
      tool === 'read'
        ? numberedRange(text, () => asCount(TOTAL_LINES.exec(text.slice(-400))?.[1]))
        : undefined,
    answers: name === 'question' && state.status === 'completed' ? quotedAnswers(text) : undefined,
    userWords: REASON_FOR_REFUSING.exec(text)?.[1]?.trim(),
    lane: tool === 'task' ? (asString(metadata.sessionId ?? metadata.sessionID) ?? undefined) : undefined,
  }
  return [
    call,
    toResult({
      tool,
      callId,
      text,
      status: statusOf(state, text),
      exitCode: asInteger(metadata.exit),
      detail,
    }),
  ]
}

/** At most two. Null for a type that is not known. `textKind` is what plain text is in this message. */
export function partItems(
  part: JsonObject,
  textKind: ItemDraft['kind'],
  cwd: string | null,
): ItemDraft[] | null {
  const text = asString(part.text)
  switch (part.type) {
    case 'tool':
      return toolItems(part, cwd)
    case 'text':
      return text === null || part.ignored === true
        ? []
        : [{ kind: part.synthetic === true ? 'injected' : textKind, text }]
    case 'reasoning':
      return text === null ? [] : [{ kind: 'thinking', text }]
    case 'file':
      return [
        {
          kind: 'file-reference',
          text: '',
          path: asString(asObject(part.source).path) ?? asString(part.filename),
        },
      ]
    default:
      return BOOKKEEPING.has(asString(part.type) ?? '') ? [] : null
  }
}
