/** The status line is the only place where Claude Code tells how much of the plan is used, so it is kept for the index. */
import { existsSync } from 'node:fs'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { planPath } from '@tidemark/config/advisor/paths'
import { writePrivateFile } from '@tidemark/config/write-file'
import { describeHeadroom } from '@tidemark/contract/words/plan'
import type { PlanReading } from '@tidemark/transcripts/events'
import { mergePlanReadings, parsePlanFile, planReadingKey } from '@tidemark/transcripts/plan-readings'
import { logFault } from '../state/faults.ts'
import { removeOldFiles } from '../upkeep/forget.ts'
import type { FollowedSession } from './session.ts'

/** More than a day of using every window to the full, and the hook has the index updated daily. */
const MAX_READINGS = 1000

function keep({ dataDir, session }: FollowedSession, readings: PlanReading[]): void {
  const { agent, sessionId } = session
  const path = planPath(dataDir, sessionId)
  try {
    // Without the hook, nothing else would.
    if (!existsSync(path)) removeOldFiles(dataDir)
    const latest = mergePlanReadings(readings).sort((a, b) => a.lastAtMs - b.lastAtMs)
    writePrivateFile(path, JSON.stringify({ agent, sessionId, readings: latest.slice(-MAX_READINGS) }))
  } catch (error) {
    logFault(dataDir, sessionId, error)
  }
}

/** The client repeats its last reading while idle. So one is dated when it is first shown, and by each later request. */
export function notePlanLeft(
  followed: FollowedSession,
  told: PlanReading[],
  mayKeep: boolean,
): string | null {
  const nowMs = Date.now()
  const open = told.filter(({ resetsAtMs }) => (resetsAtMs ?? 0) > nowMs)
  if (open.length === 0) return null
  const path = planPath(followed.dataDir, followed.session.sessionId)
  const kept = parsePlanFile(readJsonFile(path))?.readings ?? []
  const keptAtMs = Math.max(0, ...kept.map(({ lastAtMs }) => lastAtMs))
  const latestKeys = kept.filter(({ lastAtMs }) => lastAtMs === keptAtMs).map(planReadingKey)
  const isRepeat = open.every((reading) => latestKeys.includes(planReadingKey(reading)))
  const requestAtMs = followed.state?.work.lastRequestAtMs ?? 0
  const atMs = isRepeat ? Math.max(keptAtMs, requestAtMs > nowMs ? 0 : requestAtMs) : nowMs
  if (mayKeep && atMs !== keptAtMs)
    keep(followed, [...kept, ...open.map((reading) => ({ ...reading, atMs, lastAtMs: atMs }))])
  return `plan left ${describeHeadroom(open, atMs, nowMs)}`
}
