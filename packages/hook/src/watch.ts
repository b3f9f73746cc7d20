/** One live session as the advisor sees it: its saved state, caught up with the transcript. */
import { appendFileSync, existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { type Decision, decide, type Moment } from '@tidemark/advisor/decide'
import { toFigures } from '@tidemark/advisor/figures'
import { foldEvents } from '@tidemark/advisor/fold'
import { settleLimits } from '@tidemark/advisor/limit'
import { type Note, toNotes } from '@tidemark/advisor/notes'
import { limitEvidence, type OpenCall, startWork, WORK_VERSION, type Work } from '@tidemark/advisor/work'
import { readJsonFile, readJsonLines } from '@tidemark/config/advisor/files'
import { loadAdvisorSettings, type Problem } from '@tidemark/config/advisor/load'
import { claudeDirOf, figuresPath, notesPath } from '@tidemark/config/advisor/paths'
import type { AdvisorSettings } from '@tidemark/config/advisor/settings'
import {
  followTranscript,
  type LiveCursor,
  rereadCall,
  roundInHand,
} from '@tidemark/transcripts/claude-code/follow'
import type { LiveSession } from '@tidemark/transcripts/claude-code/hook-call'
import { inferLimits } from '@tidemark/transcripts/claude-code/limits'
import { readCompactionSettings } from '@tidemark/transcripts/claude-code/settings'
import type { TranscriptEvent } from '@tidemark/transcripts/events'
import {
  ANNOUNCEMENT_FILE,
  makeFolderFor,
  PRIVATE_FILE,
  sessionFolder,
  statePath,
  writeAtomically,
} from './files.ts'

/** Raise the first part when `SavedState` or the reader's state changes. A state of another version is rebuilt. */
const STATE_VERSION = `2.${WORK_VERSION}`
/** The client writes a round to the transcript well within this time. */
const ROUND_LAG_MS = 60_000

export type SavedState = {
  version: string
  session: LiveSession
  cursor: LiveCursor
  /** Of the transcript alone, so that whichever of two parallel calls saves last, no count is lost. */
  work: Work
}

/** A round that the client has announced. It is kept apart from the state, which a status line may save at any time. */
type Announcement = { roundCount: number; atMs: number }

export type Place = { dataDir: string; session: LiveSession }
export type Setting = Place & { settings: AdvisorSettings; problems: Problem[] }
/** `state` is null until the client has written the transcript. */
export type Watch = Setting & { state: SavedState | null }

export function loadSetting(dataDir: string, session: LiveSession): Setting {
  const claudeDir = claudeDirOf(process.env, homedir())
  return {
    dataDir,
    session,
    ...loadAdvisorSettings({ dataDir, claudeDir, projectDir: session.projectFolder }),
  }
}

function fold({ settings, session }: Setting, work: Work, events: TranscriptEvent[]): Work {
  return events.length === 0 ? work : foldEvents(work, events, { settings, cwd: session.projectFolder })
}

/** A command can hold a secret, so it is left out of the saved state and read again from the transcript. */
function withCommands(work: Work, commandOf: (call: OpenCall) => string): Work {
  const openCalls = work.openCalls.map((call) =>
    call.tool === 'shell' ? { ...call, command: commandOf(call) } : call,
  )
  return { ...work, openCalls }
}

export function catchUp(setting: Setting): Watch {
  const { dataDir, session } = setting
  if (!existsSync(session.transcriptPath)) return { ...setting, state: null }
  const found = readJsonFile(statePath(sessionFolder(dataDir, session.sessionId))) as SavedState | null
  const saved = found?.version === STATE_VERSION ? found : null
  const { events, cursor, earlierRoundCount } = followTranscript(
    session.transcriptPath,
    saved?.cursor ?? null,
  )
  const before =
    saved && earlierRoundCount === null
      ? withCommands(saved.work, (call) => rereadCall(session.transcriptPath, call))
      : startWork(earlierRoundCount ?? 0)
  // Only some events give the window.
  const known = { ...session, windowTokens: session.windowTokens ?? saved?.session.windowTokens ?? null }
  const work = fold(setting, before, events)
  return {
    ...setting,
    session: known,
    state: { version: STATE_VERSION, session: known, cursor, work },
  }
}

export function saveState({ dataDir, session, state }: Watch): void {
  if (!state) return
  const saved = { ...state, work: withCommands(state.work, () => '') }
  writeAtomically(statePath(sessionFolder(dataDir, session.sessionId)), JSON.stringify(saved))
}

const announcementPath = ({ dataDir, session }: Setting): string =>
  join(sessionFolder(dataDir, session.sessionId), ANNOUNCEMENT_FILE)

/** Until the transcript shows the round, its last request would pass for the context. */
export function announceRound(setting: Setting, work: Work): void {
  const atMs = Date.now()
  const { roundCount } = fold(setting, work, [roundInHand(setting.session.sessionId, atMs)])
  writeAtomically(announcementPath(setting), JSON.stringify({ roundCount, atMs } satisfies Announcement))
}

export function readNotes({ dataDir, session }: Setting): Note[] {
  return toNotes(readJsonLines(notesPath(dataDir, session.sessionId)))
}

export function addNote({ dataDir, session }: Setting, note: Note): void {
  const path = notesPath(dataDir, session.sessionId)
  makeFolderFor(path)
  appendFileSync(path, `${JSON.stringify(note)}\n`, { mode: PRIVATE_FILE })
}

export function consult(
  watch: Watch,
  moment: Moment,
  inHand: TranscriptEvent[] = [],
  notes = readNotes(watch),
): Decision {
  const { dataDir, session, settings, state } = watch
  const nowMs = Date.now()
  const read = state?.work ?? startWork()
  const announced = readJsonFile(announcementPath(watch)) as Announcement | null
  const isAhead = announced && read.roundCount < announced.roundCount && nowMs - announced.atMs < ROUND_LAG_MS
  const work = fold(
    watch,
    read,
    isAhead ? [roundInHand(session.sessionId, announced.atMs), ...inHand] : inHand,
  )

  const { transcriptPath, projectFolder: cwd } = session
  const metadata = state?.cursor.state.metadata
  const model = work.model ?? session.model ?? null
  const evidence = {
    ...limitEvidence(work),
    model,
    liveContextTokens: work.segment.contextTokens ?? 0,
    transcriptPath,
    cwd,
    clientVersion: metadata?.clientVersion ?? session.clientVersion ?? null,
    recordedWindowTokens: session.windowTokens ?? metadata?.windowTokens ?? null,
  }
  const environment = {
    home: homedir(),
    platform: process.platform,
    variables: session.variables ?? process.env,
  }
  const byClient = inferLimits(evidence, readCompactionSettings(transcriptPath, cwd, environment, model))
  const figures = toFigures(readJsonFile(figuresPath(dataDir)))
  const limits = settleLimits(
    byClient,
    work.peakContextTokens,
    figures.models[model ?? '']?.autoRoundTokens ?? [],
  )
  return decide(work, notes, moment, { nowMs, settings, limits, figures })
}
