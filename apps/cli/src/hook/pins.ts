/** Keeps the pins in a session's context up to date. */
import { join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { readPins } from '@tidemark/config/pins/files'
import { sessionFolder, writeAtomically } from './files.ts'
import { loadSaver } from './load-saver.ts'
import type { Place } from './watch.ts'

const handedPath = ({ dataDir, session }: Place): string =>
  join(sessionFolder(dataDir, session.sessionId), 'pins.json')

export const pinsOf = ({ dataDir, session }: Place): string[] =>
  readPins(dataDir, session.projectFolder).map(({ text }) => text)

export function writeAllPins(place: Place): string {
  const pins = pinsOf(place)
  return pins.length === 0 ? '' : loadSaver().writePins(pins)
}

/** Notes that the context now has all the pins, and returns those that it had. */
export function markPinsHanded(place: Place, pins = pinsOf(place)): string[] {
  const handed = (readJsonFile(handedPath(place)) as string[] | null) ?? []
  if (JSON.stringify(handed) !== JSON.stringify(pins))
    writeAtomically(handedPath(place), JSON.stringify(pins))
  return handed
}

/** What was pinned or unpinned since the model was last told. */
export function takePinChanges(place: Place): string {
  const pins = pinsOf(place)
  const handed = markPinsHanded(place, pins)
  const [added, removed] = [
    pins.filter((pin) => !handed.includes(pin)),
    handed.filter((pin) => !pins.includes(pin)),
  ]
  if (added.length + removed.length === 0) return ''
  const { joinSections, writePins, writeUnpinned } = loadSaver()
  return joinSections(writeUnpinned(removed), writePins(added))
}
