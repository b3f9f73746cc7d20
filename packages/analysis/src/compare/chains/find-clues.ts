import type { JudgedUse } from '../../outcomes/index.ts'
import { type LaneItem, MAIN_LANE, type Session } from '../../sessions/index.ts'
import { resolvePath } from '../../text/shell/index.ts'
import type { ChainClues, Opening } from './clues.ts'

const MAX_FILE_KEYS = 12

function unlessEmpty<Value>(values: Value[]): Value[] | undefined {
  return values.length > 0 ? [...new Set(values)] : undefined
}

function findOpening({ sessionId, metadata }: Session, items: LaneItem[], fileKeys: number[]): Opening {
  const start = items.filter(({ requestsBefore }) => requestsBefore === 0)
  const plan = start.find(({ kind, detail }) => kind !== 'call' && detail?.plan)
  // A slash command can carry the first words, as in `/resume-work notes/handoff.md`.
  const prompt =
    plan ?? start.find(({ kind, text }) => kind === 'prompt' || (kind === 'command' && Boolean(text)))
  const mentions = findMentions(prompt?.text ?? '', sessionId)
  // The first records of a session that a plan started can still bear the id of the one that made the plan.
  const parentIds = plan && metadata.parentSessionId !== null ? [metadata.parentSessionId] : []
  return {
    ...mentions,
    namedIds: unlessEmpty([...(mentions.namedIds ?? []), ...parentIds]),
    plan: plan?.detail?.plan,
    cleared: start.some(({ detail }) => detail?.isClear) ? { fileKeys } : undefined,
  }
}

/** `uses` are those of `judgeSession`. Files are kept as `keyOf` their path, which keeps the clues small. */
export function findChainClues(
  session: Session,
  uses: JudgedUse[],
  keyOf: (path: string) => number,
): ChainClues {
  const folder = resolvePath('.', session.metadata.cwd ?? '.')
  const changed = uses
    .flatMap(({ changedPaths }) => changedPaths.map((path) => resolvePath(folder, path)))
    .filter((path) => path !== folder)
  const firstKeys = (paths: string[]): number[] => [...new Set(paths)].slice(0, MAX_FILE_KEYS).map(keyOf)
  // A note counts wherever it is, also in a temporary folder.
  const written = uses.flatMap(({ call, result, changedPaths }) =>
    call.tool === 'edit' && result.status === 'ok' ? (call.path ?? []) : changedPaths,
  )
  const entries = session.lanes.find(({ lane }) => lane === MAIN_LANE)?.entries ?? []
  const items = entries.filter((entry) => entry.type === 'item').filter(({ isInherited }) => !isInherited)
  const calls = items.filter(({ kind }) => kind === 'call')
  return {
    opening: findOpening(session, items, firstKeys(changed)),
    legacy: {
      fileKeys: unlessEmpty(firstKeys(changed.toReversed())),
      planIds: unlessEmpty(calls.flatMap(({ detail }) => detail?.plan?.planId ?? [])),
      noteNames: unlessEmpty(written.flatMap((path) => findNoteName(path) ?? [])),
    },
  }
}

const MAX_NAMED_IDS = 8
const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi
const PREFIXED_ID = /\b[a-z]{2,8}_[A-Za-z0-9]{20,64}\b/g
const TRANSCRIPT = new RegExp(`(${UUID.source})\\.jsonl\\b`, 'i')
const FILE_NAME = /(?<![\w.-])[\w.-]{1,120}\.(?:md|txt)\b/gi
const HANDOFF = /hand[-_]?(?:off|over)/i

/** The name, in lower case, of the first file in a text or path that calls itself a handoff. */
function findNoteName(text: string): string | undefined {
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
