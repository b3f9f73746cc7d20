/** Keeps the pins in a session's context up to date. */
import { join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { readRules } from '@tidemark/config/pins/files'
import { HANDED_PINS_FILE, sessionFolder, writeAtomically } from './files.ts'
import { loadSaver } from './load-saver.ts'
import type { Place } from './watch.ts'

const handedPath = ({ dataDir, session }: Place): string =>
  join(sessionFolder(dataDir, session.sessionId), HANDED_PINS_FILE)

export const pinsOf = ({ dataDir, session }: Place): string[] => readRules(dataDir, session.projectFolder)

export function writeAllPins(place: Place): string {
  const pins = pinsOf(place)
  return pins.length === 0 ? '' : loadSaver().writePins(pins)
}

const readHanded = (place: Place): string[] => (readJsonFile(handedPath(place)) as string[] | null) ?? []

/** Notes that the context has all the pins. A summary may still hold one that was unpinned, so that stays listed. */
export function markPinsHanded(place: Place): void {
  const handed = readHanded(place)
  const added = pinsOf(place).filter((pin) => !handed.includes(pin))
  if (added.length > 0) writeAtomically(handedPath(place), JSON.stringify([...handed, ...added]))
}

/** What was pinned or unpinned since the model was last told. */
export function takePinChanges(place: Place): string {
  const pins = pinsOf(place)
  const handed = readHanded(place)
  const [added, removed] = [
    pins.filter((pin) => !handed.includes(pin)),
    handed.filter((pin) => !pins.includes(pin)),
  ]
  if (added.length + removed.length === 0) return ''
  writeAtomically(handedPath(place), JSON.stringify(pins))
  const { joinSections, writePins, writeUnpinned } = loadSaver()
  return joinSections(writeUnpinned(removed), writePins(added))
}
