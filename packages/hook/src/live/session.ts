/** One live session as the advisor sees it: its settings, and its saved state caught up with the transcript. */
import { existsSync } from 'node:fs'
import { foldEvents } from '@tidemark/advisor/fold'
import { type OpenCall, startWork, WORK_VERSION, type Work } from '@tidemark/advisor/work'
import { loadAdvisorSettings, type Problem } from '@tidemark/config/advisor/load'
import { placesOf, sessionFolder, statePath } from '@tidemark/config/advisor/paths'
import type { AdvisorSettings } from '@tidemark/config/advisor/settings'
import { writePrivateFile } from '@tidemark/config/write-file'
import type { LiveSession } from '@tidemark/transcripts'
import type { TranscriptEvent } from '@tidemark/transcripts/events'
import type { Client } from '../agent.ts'
import { loadClient } from '../agents/load-client.ts'
import { readState, type SavedState } from '../state/saved-sessions.ts'

/** Raise the first part when `SavedState` or an agent's cursor changes. A state of another version is rebuilt. */
const STATE_VERSION = `3.${WORK_VERSION}`

export type SessionRef = { dataDir: string; session: LiveSession }
export type OpenedSession = SessionRef & { client: Client; settings: AdvisorSettings; problems: Problem[] }
/** `state` is null until the client has written the transcript. */
export type FollowedSession = OpenedSession & { state: SavedState | null }

export const folderOf = ({ dataDir, session }: SessionRef): string =>
  sessionFolder(dataDir, session.sessionId)

export const missingTranscript = ({ session }: SessionRef): Error =>
  new Error(`The transcript ${session.transcriptPath} does not exist.`)

export async function openSession(dataDir: string, session: LiveSession): Promise<OpenedSession> {
  const client = await loadClient(session.agent)
  return { dataDir, session, client, ...loadAdvisorSettings(placesOf(dataDir, session.projectFolder)) }
}

export function addEvents({ settings, session }: OpenedSession, work: Work, events: TranscriptEvent[]): Work {
  return events.length === 0 ? work : foldEvents(work, events, { settings, cwd: session.projectFolder })
}

/** A command can hold a secret, so it is left out of the saved state and read again from the transcript. */
function withCommands(work: Work, commandOf: (call: OpenCall) => string): Work {
  const openCalls = work.openCalls.map((call) =>
    call.tool === 'shell' ? { ...call, command: commandOf(call) } : call,
  )
  return { ...work, openCalls }
}

/** Empty if the transcript no longer has the call there. */
function rereadCommand({ client, session }: OpenedSession, { locator, callId }: OpenCall): string {
  const items = client.readAt(session.transcriptPath, locator).filter((event) => event.type === 'item')
  return items.find((item) => item.callId === callId)?.text ?? ''
}

export function catchUp(opened: OpenedSession): FollowedSession {
  if (!existsSync(opened.session.transcriptPath)) return { ...opened, state: null }
  const found = readState(folderOf(opened))
  const saved = found?.version === STATE_VERSION ? (found as SavedState) : null
  const { events, cursor, offset, earlierRoundCount } = opened.client.follow(
    opened.session,
    saved?.cursor ?? null,
  )
  const before =
    saved && earlierRoundCount === null
      ? withCommands(saved.work, (call) => rereadCommand(opened, call))
      : startWork(earlierRoundCount ?? 0)
  // Only some calls give the window.
  const session = {
    ...opened.session,
    windowTokens: opened.session.windowTokens ?? saved?.session.windowTokens ?? null,
  }
  const metadata = events.findLast((event) => event.type === 'session')?.metadata ?? saved?.recorded
  const recorded = {
    clientVersion: metadata?.clientVersion ?? null,
    windowTokens: metadata?.windowTokens ?? null,
  }
  const work = addEvents(opened, before, events)
  return { ...opened, session, state: { version: STATE_VERSION, session, cursor, offset, recorded, work } }
}

export function saveState(followed: FollowedSession): void {
  const { state } = followed
  if (!state) return
  const saved = { ...state, work: withCommands(state.work, () => '') }
  writePrivateFile(statePath(folderOf(followed)), JSON.stringify(saved))
}
