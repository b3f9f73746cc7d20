/** `/strategic-compact handoff`, the agent's reply, `/clear`, and the next session's start. Each step leaves a file for the next. */
import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join, relative } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import type { HookReply, LiveSession } from '@tidemark/transcripts/claude-code/hook-call'
import { saveContext } from './context.ts'
import { AGENT_PART_FILE, nameFor, sessionFolder, sessionsFolder, take, writeAtomically } from './files.ts'
import { loadSaver } from './load-saver.ts'
import type { Setting } from './watch.ts'

type Stamped = { session: LiveSession; atMs: number }

/** In a session's folder: its next reply is the agent's part. */
const AWAITED_FILE = 'awaits-handoff'
/** In a session's folder: the user asked for its handoff, and no session has had that yet. */
const UNDELIVERED_FILE = 'undelivered.json'
const MAX_CLEAR_MS = 60_000

const fileOf = (dataDir: string, { sessionId }: LiveSession, name: string): string =>
  join(sessionFolder(dataDir, sessionId), name)
const clearedPath = ({ dataDir, session }: Setting): string =>
  join(sessionsFolder(dataDir), `cleared-${nameFor(session.projectFolder)}`)
const stamp = (session: LiveSession): string =>
  JSON.stringify({ session, atMs: Date.now() } satisfies Stamped)

/** The exact part is handed over even if the agent is interrupted. */
export function askForHandoff({ dataDir, session }: Setting): HookReply {
  writeAtomically(fileOf(dataDir, session, UNDELIVERED_FILE), stamp(session))
  writeAtomically(fileOf(dataDir, session, AWAITED_FILE), '')
  return { forModel: loadSaver().HANDOFF_REQUEST }
}

/** An interrupted reply has no end, so the reply to the next prompt could pass for it. */
export function stopAwaitingHandoff({ dataDir, session }: Setting): void {
  rmSync(fileOf(dataDir, session, AWAITED_FILE), { force: true })
}

/** Null unless this reply was asked for. */
export async function keepAgentPart({ dataDir, session }: Setting, reply: string): Promise<string | null> {
  if (take(fileOf(dataDir, session, AWAITED_FILE)) === null) return null
  const text = await loadSaver().maskSecrets(reply)
  writeAtomically(fileOf(dataDir, session, AGENT_PART_FILE), JSON.stringify({ text, atMs: Date.now() }))
  return 'Tidemark: the handoff is ready. Run /clear, and the fresh session gets it.'
}

/** The client tells the next session nothing of the one before. */
export function noteClear(setting: Setting): void {
  writeAtomically(clearedPath(setting), stamp(setting.session))
}

function takeCleared(setting: Setting): LiveSession | null {
  const cleared = readJsonFile(clearedPath(setting)) as Stamped | null
  rmSync(clearedPath(setting), { force: true })
  const isOwn = cleared?.session.projectFolder === setting.session.projectFolder
  return cleared && isOwn && Date.now() - cleared.atMs < MAX_CLEAR_MS ? cleared.session : null
}

function findLatestUndelivered({ dataDir, session: { projectFolder } }: Setting): LiveSession | undefined {
  const folder = sessionsFolder(dataDir)
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => (readJsonFile(join(folder, name, UNDELIVERED_FILE)) as Stamped | null) ?? [])
    .filter(({ session }) => session.projectFolder === projectFolder)
    .sort((a, b) => b.atMs - a.atMs)[0]?.session
}

async function deliver(setting: Setting, session: LiveSession | undefined): Promise<HookReply | null> {
  if (!session || take(fileOf(setting.dataDir, session, UNDELIVERED_FILE)) === null) return null
  const { context, savedPath } = await saveContext({ ...setting, session })
  return (
    context && {
      forModel: context.writeHandoff(savedPath),
      forUser: 'Tidemark gave this session the handoff. Say what to do next, or just "go on".',
    }
  )
}

/** A handoff that was not asked for is only offered: the user may have cleared in order to be rid of it all. */
export async function startAfterClear(setting: Setting): Promise<HookReply> {
  const cleared = takeCleared(setting)
  if (cleared) {
    const handoff = await deliver(setting, cleared)
    if (handoff) return handoff
    if (!setting.settings.enabled) return {}
    const { context, savedPath } = await saveContext({ ...setting, session: cleared })
    const path = savedPath && relative(cleared.projectFolder, savedPath)
    if (context)
      return path
        ? { forUser: `Tidemark saved the context. To pick the work up again, send: Continue from ${path}` }
        : {}
  }
  // Nothing was cleared away, as when the user has quit and started the client again.
  return (await deliver(setting, findLatestUndelivered(setting))) ?? {}
}
