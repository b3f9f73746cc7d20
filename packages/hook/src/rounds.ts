/** What is said before and after a round. Neither depends on the summary, which the client may prepare unseen. */
import { existsSync } from 'node:fs'
import { saveContext, saveHandoffFile } from './context.ts'
import { loadSaver } from './load-saver.ts'
import { pinsOf } from './pins.ts'
import type { Setting } from './watch.ts'

export async function steerSummary(setting: Setting): Promise<string> {
  const { transcriptPath } = setting.session
  if (!existsSync(transcriptPath)) throw new Error(`The transcript ${transcriptPath} does not exist.`)
  const savedPath = await saveHandoffFile(setting)
  return loadSaver().writeSummaryRequest(pinsOf(setting), savedPath)
}

export async function writeNote(setting: Setting): Promise<string | undefined> {
  const { context, savedPath } = await saveContext(setting)
  return context?.writeNote(savedPath)
}
