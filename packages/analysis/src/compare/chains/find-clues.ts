import type { JudgedUse } from '../../outcomes/index.ts'
import { type LaneItem, MAIN_LANE, type Session } from '../../sessions/index.ts'
import { resolvePath } from '../../text/shell/index.ts'
import type { ChainClues, Opening } from './clues.ts'
import { findMentions, findNoteName } from './mentions.ts'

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
