/** A live session's conversation from its start, whatever the transcript's size, and the transcripts beside it. */
import { readdirSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { TranscriptEvent } from '../events.ts'
import { MAIN_LANE } from '../item.ts'
import { MAX_LINE_BYTES } from '../jsonl/line-limits.ts'
import { readLines } from '../jsonl/lines.ts'
import { matchesName } from './files.ts'
import { findMarkedLines, translateLine, withFile } from './live-file.ts'
import { claudeFormat } from './records.ts'
import { USER_REASON } from './tools.ts'

/** The agent waits, so tool calls are read only from this last part. */
const RECENT_BYTES = 32_000_000
/** Inside a text the quotes would be escaped, so this matches only the record's own structure. */
const TOOL_RECORD = /"type":"(?:progress|tool_use|tool_result)"/
/** What the user added when allowing a call is a text block in the record of its result. */
const TEXT_BLOCK = '},{"type":"text"'
const QUESTION_CALL = '"name":"AskUserQuestion"'

/** The main lane's events. Every message of the user's is among them. */
export function readConversation(path: string, recentBytes = RECENT_BYTES): TranscriptEvent[] {
  return withFile(path, (bytes) => {
    const state = claudeFormat.start(path)
    const events: TranscriptEvent[] = []
    let questionIds: string[] = []
    const mayHoldUsersWords = (text: string): boolean =>
      !TOOL_RECORD.test(text) ||
      [TEXT_BLOCK, QUESTION_CALL, USER_REASON.trim(), ...questionIds].some((mark) => text.includes(mark))
    for (const line of readLines(bytes, 0, bytes.size, MAX_LINE_BYTES)) {
      const isRecent = line.offset >= bytes.size - recentBytes
      if (!isRecent && !mayHoldUsersWords(line.text ?? '')) continue
      const own: TranscriptEvent[] = []
      translateLine(bytes, state, line, own)
      for (const event of own) {
        if ('lane' in event && event.lane !== MAIN_LANE) continue
        if (event.type === 'item' && event.name === 'AskUserQuestion' && event.callId !== null)
          questionIds = [...questionIds.slice(-3), event.callId]
        if (isRecent || (event.type !== 'request' && !(event.type === 'item' && event.kind === 'thinking')))
          events.push(event)
      }
    }
    claudeFormat.finish(state, bytes.size, { events, countUnknown: () => {} })
    return events
  })
}

export const siblingPath = (path: string, sessionId: string): string =>
  join(dirname(path), `${sessionId}.jsonl`)

/** A transcript that has not changed since `sinceMs` is not read. */
export function holdsId(path: string, id: string, sinceMs: number): boolean {
  // File systems round times by up to two seconds.
  const hasChanged = (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? -Infinity) >= sinceMs - 2000
  return hasChanged && withFile(path, (bytes) => findMarkedLines(bytes, [`"${id}"`]).length > 0)
}

export function findHolders(folder: string, id: string, sinceMs: number): string[] {
  return readdirSync(folder)
    .filter(matchesName)
    .map((name) => join(folder, name))
    .filter((path) => holdsId(path, id, sinceMs))
}
