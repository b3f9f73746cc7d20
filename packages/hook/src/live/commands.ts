/** What the user can ask of the advisor, as `/strategic-compact …` or `tidemark advisor …`. */
import { existsSync, rmSync } from 'node:fs'
import {
  DEFER_MINUTES,
  deferEntry,
  deferToBoundaryEntry,
  dismissEntry,
  resumeEntry,
} from '@tidemark/advisor/log'
import { recommendationMessage, statusMessage } from '@tidemark/advisor/messages'
import { loadAdvisorSettings } from '@tidemark/config/advisor/load'
import { disabledPath, placesOf } from '@tidemark/config/advisor/paths'
import { writePrivateFile } from '@tidemark/config/write-file'
import { countOf } from '@tidemark/contract/words/format'
import { recordApplied } from '../upkeep/applied-log.ts'
import { addToLog } from './advice-log.ts'
import { consult } from './consult.ts'
import type { Deferral } from './deferral.ts'
import { catchUp, type OpenedSession } from './session.ts'
import { suggest } from './suggest.ts'

export function disable(dataDir: string, command: string): string {
  writePrivateFile(disabledPath(dataDir), '')
  recordApplied(dataDir, { type: 'disable', atMs: Date.now() })
  return `The advisor is off, in every session, until: ${command} enable`
}

/** `opened` is the session whose deferral or dismissal is lifted too. */
export function enable(dataDir: string, opened: OpenedSession | null): string {
  if (existsSync(disabledPath(dataDir))) recordApplied(dataDir, { type: 'enable', atMs: Date.now() })
  rmSync(disabledPath(dataDir), { force: true })
  if (opened) addToLog(opened, resumeEntry(Date.now()))
  const { origins } = loadAdvisorSettings(placesOf(dataDir, opened?.session.projectFolder ?? null))
  const off = origins.find(({ key, value }) => key === 'enabled' && value === false)
  return off ? `The advisor is still off: ${off.file} has "enabled": false.` : 'The advisor is on.'
}

export function defer(opened: OpenedSession, until: Deferral = DEFER_MINUTES): string {
  addToLog(opened, until === 'boundary' ? deferToBoundaryEntry(Date.now()) : deferEntry(Date.now(), until))
  return `The advisor stays quiet ${until === 'boundary' ? 'until the next boundary' : `for ${countOf(until, 'minute')}`}.`
}

export function dismiss(opened: OpenedSession): string {
  addToLog(opened, dismissEntry(Date.now()))
  return 'The advisor stays quiet for the rest of this session.'
}

export function recommend(opened: OpenedSession): string {
  return recommendationMessage(consult(catchUp(opened), 'look'))
}

export function describeStatus(opened: OpenedSession): string {
  return statusMessage(consult(catchUp(opened), 'look'))
}

export function suggestNow(opened: OpenedSession, command: string): Promise<string> {
  const decision = consult(catchUp(opened), 'now')
  if (decision.advice) addToLog(opened, decision.advice)
  return suggest(opened, decision, command)
}
