import type { Opening } from './clues.ts'

const MAX_NAMED_IDS = 8
const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi
const PREFIXED_ID = /\b[a-z]{2,8}_[A-Za-z0-9]{20,64}\b/g
const TRANSCRIPT = new RegExp(`(${UUID.source})\\.jsonl\\b`, 'i')
const FILE_NAME = /(?<![\w.-])[\w.-]{1,120}\.(?:md|txt)\b/gi
const HANDOFF = /hand[-_]?(?:off|over)/i

/** The name, in lower case, of the first file in a text or path that calls itself a handoff. */
export function findNoteName(text: string): string | undefined {
  return text
    .match(FILE_NAME)
    ?.find((name) => HANDOFF.test(name))
    ?.toLowerCase()
}

/** What a first prompt names, other than its own session. */
export function findMentions(prompt: string, ownId: string): Opening {
  const uuids = (prompt.match(UUID) ?? []).map((id) => id.toLowerCase())
  const ids = new Set([...uuids, ...(prompt.match(PREFIXED_ID) ?? [])])
  ids.delete(ownId)
  const transcriptId = TRANSCRIPT.exec(prompt)?.[1]?.toLowerCase()
  return {
    // A plan names the transcript that it came from at its end.
    namedIds: ids.size > 0 ? [...ids].slice(-MAX_NAMED_IDS) : undefined,
    namedTranscriptId: transcriptId === ownId ? undefined : transcriptId,
    noteName: findNoteName(prompt),
  }
}
