/** `/strategic-compact handoff`, the agent's reply, `/clear`, and the next session's start. Each step leaves a file for the next. */
import { rmSync } from 'node:fs'
import { join, relative } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { sessionFolder, sessionsFolder } from '@tidemark/config/advisor/paths'
import { writePrivateFile } from '@tidemark/config/write-file'
import type { LiveSession } from '@tidemark/transcripts'
import type { HookAnswer } from '../agent.ts'
import { AGENT_PART_FILE, nameFor, take } from '../state/files.ts'
import { listSessionFolders } from '../state/saved-sessions.ts'
import { loadContextSaver } from './load-context-saver.ts'
import { saveContext } from './save-context.ts'
import type { OpenedSession } from './session.ts'

type Stamped = { session: LiveSession; atMs: number }

/** In a session's folder: its next reply is the agent's part. */
const AWAITED_FILE = 'awaits-handoff'
/** In a session's folder: the user asked for its handoff, and no session has had that yet. */
const UNDELIVERED_FILE = 'undelivered.json'
const MAX_CLEAR_MS = 60_000

const fileOf = (dataDir: string, { sessionId }: LiveSession, name: string): string =>
  join(sessionFolder(dataDir, sessionId), name)
const clearedPath = ({ dataDir, session }: OpenedSession): string =>
  join(sessionsFolder(dataDir), `cleared-${nameFor(session.projectFolder)}`)
const stamp = (session: LiveSession): string =>
  JSON.stringify({ session, atMs: Date.now() } satisfies Stamped)

/** The quoted part of the handoff is handed over even if the agent is interrupted before it writes its own. */
export function askForHandoff({ dataDir, session }: OpenedSession): HookAnswer {
  writePrivateFile(fileOf(dataDir, session, UNDELIVERED_FILE), stamp(session))
  writePrivateFile(fileOf(dataDir, session, AWAITED_FILE), '')
  return { forModel: loadContextSaver().HANDOFF_REQUEST }
}

/** An interrupted reply has no end, so the reply to the next prompt could pass for it. */
export function stopAwaitingHandoff({ dataDir, session }: OpenedSession): void {
  rmSync(fileOf(dataDir, session, AWAITED_FILE), { force: true })
}

/** Null unless this reply was asked for. */
export async function keepAgentPart(
  { dataDir, session, client }: OpenedSession,
  reply: string,
): Promise<string | null> {
  if (take(fileOf(dataDir, session, AWAITED_FILE)) === null) return null
  const text = await loadContextSaver().maskSecrets(reply)
  writePrivateFile(fileOf(dataDir, session, AGENT_PART_FILE), JSON.stringify({ text, atMs: Date.now() }))
  return `Tidemark: the handoff is ready. Run ${client.commands.clear}, and the fresh session gets it.`
}

/** The client tells the next session nothing of the one before. */
export function recordClear(opened: OpenedSession): void {
  writePrivateFile(clearedPath(opened), stamp(opened.session))
}

function takeCleared(opened: OpenedSession): LiveSession | null {
  const cleared = readJsonFile(clearedPath(opened)) as Stamped | null
  rmSync(clearedPath(opened), { force: true })
  const isOwn = cleared?.session.projectFolder === opened.session.projectFolder
  return cleared && isOwn && Date.now() - cleared.atMs < MAX_CLEAR_MS ? cleared.session : null
}

function findLatestUndelivered({
  dataDir,
  session: { projectFolder },
}: OpenedSession): LiveSession | undefined {
  return listSessionFolders(dataDir)
    .flatMap((folder) => (readJsonFile(join(folder, UNDELIVERED_FILE)) as Stamped | null) ?? [])
    .filter(({ session }) => session.projectFolder === projectFolder)
    .sort((a, b) => b.atMs - a.atMs)[0]?.session
}

async function deliver(opened: OpenedSession, session: LiveSession | undefined): Promise<HookAnswer | null> {
  if (!session || take(fileOf(opened.dataDir, session, UNDELIVERED_FILE)) === null) return null
  const { context, savedPath } = await saveContext({ ...opened, session })
  return (
    context && {
      forModel: context.writeHandoff(savedPath),
      forUser: 'Tidemark gave this session the handoff. Say what to do next, or just "go on".',
    }
  )
}

/** A handoff that was not asked for is only offered: the user may have cleared in order to be rid of it all. */
export async function startAfterClear(opened: OpenedSession): Promise<HookAnswer> {
  const cleared = takeCleared(opened)
  if (cleared) {
    const handoff = await deliver(opened, cleared)
    if (handoff) return handoff
    if (!opened.settings.enabled) return {}
    const { context, savedPath } = await saveContext({ ...opened, session: cleared })
    const path = savedPath && relative(cleared.projectFolder, savedPath)
    if (context)
      return path
        ? { forUser: `Tidemark saved the context. To pick the work up again, send: Continue from ${path}` }
        : {}
  }
  // Nothing was cleared away, as when the user has quit and started the client again.
  return (await deliver(opened, findLatestUndelivered(opened))) ?? {}
}
