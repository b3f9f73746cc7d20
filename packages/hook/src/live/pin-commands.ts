/** Listing and removing pins, for the slash command and the terminal alike. */
import { rmSync } from 'node:fs'
import { type Pin, pinPath, readAllPins } from '@tidemark/config/pins/files'

export function describePins(pins: Pin[], command: string): string {
  if (pins.length === 0) return `Nothing is pinned here. To pin a rule: ${command} pin TEXT`
  return pins
    .map(
      ({ id, text, project }) =>
        `${id}  ${project === null ? '(everywhere) ' : ''}${text.replaceAll('\n', '\n        | ')}`,
    )
    .join('\n')
}

/** The start of an id will do. Null where it fits no pin, or several. */
export function unpin(dataDir: string, typedId: string): string | null {
  const wanted = typedId.trim().toLowerCase()
  const [pin, ...others] = readAllPins(dataDir).filter(({ id }) => wanted !== '' && id.startsWith(wanted))
  if (!pin || others.length > 0) return null
  rmSync(pinPath(dataDir, pin.id))
  return `Unpinned: ${pin.text}`
}

export const describeUnknownPin = (typedId: string, command: string): string =>
  `No single pin has the id "${typedId}". "${command} pins" lists them.`
