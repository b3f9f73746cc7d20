/** What is said before and after a round. Neither depends on the summary, which the client may prepare unseen. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { claim } from '../state/files.ts'
import { pinsOf } from './handed-pins.ts'
import { loadContextSaver } from './load-context-saver.ts'
import { saveContext, saveHandoffFile } from './save-context.ts'
import { catchUp, folderOf, missingTranscript, type OpenedSession, saveState } from './session.ts'
import { announceRound } from './unwritten.ts'

export async function steerSummary(opened: OpenedSession): Promise<string> {
  if (!existsSync(opened.session.transcriptPath)) throw missingTranscript(opened)
  const savedPath = await saveHandoffFile(opened)
  return loadContextSaver().writeSummaryRequest(pinsOf(opened), savedPath)
}

export function countAnnouncedRound(opened: OpenedSession): void {
  const followed = catchUp(opened)
  if (!followed.state) throw missingTranscript(opened)
  announceRound(followed, followed.state.work)
  saveState(followed)
}

export const hasHadRound = (opened: OpenedSession): boolean => Boolean(catchUp(opened).state?.work.roundCount)

/** True for only the first call that asks after a round that the transcript shows. */
export function claimLatestRound(opened: OpenedSession): boolean {
  const followed = catchUp(opened)
  saveState(followed)
  if (!followed.state?.work.roundCount) return false
  // The count alone starts again where a transcript is cleared or rewound.
  const { roundCount, segment } = followed.state.work
  return claim(join(folderOf(opened), `note-after-${roundCount}-${segment.startedAtMs}`))
}

export async function writeNote(opened: OpenedSession): Promise<string | undefined> {
  const { context, savedPath } = await saveContext(opened)
  return context?.writeNote(savedPath)
}
