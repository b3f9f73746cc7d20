/** Keeps the pins in a session's context up to date. */
import { join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { sessionFolder } from '@tidemark/config/advisor/paths'
import { readRules } from '@tidemark/config/pins/files'
import { writePrivateFile } from '@tidemark/config/write-file'
import { HANDED_PINS_FILE } from '../state/files.ts'
import { loadContextSaver } from './load-context-saver.ts'
import type { SessionRef } from './session.ts'

const handedPath = ({ dataDir, session }: SessionRef): string =>
  join(sessionFolder(dataDir, session.sessionId), HANDED_PINS_FILE)

export const pinsOf = ({ dataDir, session }: SessionRef): string[] =>
  readRules(dataDir, session.projectFolder)

export function writeAllPins(ref: SessionRef): string {
  const pins = pinsOf(ref)
  return pins.length === 0 ? '' : loadContextSaver().writePins(pins)
}

const readHanded = (ref: SessionRef): string[] => (readJsonFile(handedPath(ref)) as string[] | null) ?? []

/** Notes that the context has all the pins. A summary may still hold one that was unpinned, so that stays listed. */
export function markPinsHanded(ref: SessionRef): void {
  const handed = readHanded(ref)
  const added = pinsOf(ref).filter((pin) => !handed.includes(pin))
  if (added.length > 0) writePrivateFile(handedPath(ref), JSON.stringify([...handed, ...added]))
}

/** What was pinned or unpinned since the model was last told. */
export function takePinChanges(ref: SessionRef): string {
  const pins = pinsOf(ref)
  const handed = readHanded(ref)
  const [added, removed] = [
    pins.filter((pin) => !handed.includes(pin)),
    handed.filter((pin) => !pins.includes(pin)),
  ]
  if (added.length + removed.length === 0) return ''
  writePrivateFile(handedPath(ref), JSON.stringify(pins))
  const { joinSections, writePins, writeUnpinned } = loadContextSaver()
  return joinSections(writeUnpinned(removed), writePins(added))
}
