/** What the user can ask of the advisor, as `/strategic-compact …` or `tidemark advisor …`. */
import { rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { recommendationMessage, statusMessage } from '@tidemark/advisor/messages'
import {
  DEFER_MINUTES,
  deferNote,
  deferToBoundaryNote,
  dismissNote,
  resumeNote,
} from '@tidemark/advisor/notes'
import { loadAdvisorSettings } from '@tidemark/config/advisor/load'
import { claudeDirOf, disabledPath } from '@tidemark/config/advisor/paths'
import { countOf } from '@tidemark/contract/words/format'
import type { Deferral } from './deferral.ts'
import { writeAtomically } from './files.ts'
import { suggest } from './suggest.ts'
import { addNote, catchUp, consult, type Setting } from './watch.ts'

export function disable(dataDir: string, command: string): string {
  writeAtomically(disabledPath(dataDir), '')
  return `The advisor is off, in every session, until: ${command} enable`
}

/** `setting` is the session whose deferral or dismissal is lifted too. */
export function enable(dataDir: string, setting: Setting | null): string {
  rmSync(disabledPath(dataDir), { force: true })
  if (setting) addNote(setting, resumeNote(Date.now()))
  const claudeDir = claudeDirOf(process.env, homedir())
  const { origins } = loadAdvisorSettings({
    dataDir,
    claudeDir,
    projectDir: setting?.session.projectFolder ?? null,
  })
  const off = origins.find(({ key, value }) => key === 'enabled' && value === false)
  return off ? `The advisor is still off: ${off.file} has "enabled": false.` : 'The advisor is on.'
}

export function defer(setting: Setting, until: Deferral = DEFER_MINUTES): string {
  addNote(setting, until === 'boundary' ? deferToBoundaryNote(Date.now()) : deferNote(Date.now(), until))
  return `The advisor stays quiet ${until === 'boundary' ? 'until the next boundary' : `for ${countOf(until, 'minute')}`}.`
}

export function dismiss(setting: Setting): string {
  addNote(setting, dismissNote(Date.now()))
  return 'The advisor stays quiet for the rest of this session.'
}

export function recommend(setting: Setting): string {
  return recommendationMessage(consult(catchUp(setting), 'look'))
}

export function describeStatus(setting: Setting): string {
  return statusMessage(consult(catchUp(setting), 'look'))
}

export function suggestNow(setting: Setting, command: string): Promise<string> {
  const decision = consult(catchUp(setting), 'now')
  if (decision.advice) addNote(setting, decision.advice)
  return suggest(setting, decision, command)
}
