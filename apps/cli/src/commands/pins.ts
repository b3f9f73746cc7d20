import { dataDirOf } from '@tidemark/config/paths'
import { readPins } from '@tidemark/config/pins/files'
import type { Pins } from '@tidemark/contract/v1/commands'
import { addPin } from '@tidemark/hook/context-saver/add-pin'
import { describePins, describeUnknownPin, unpin } from '@tidemark/hook/live/pin-commands'
import { BadQuery } from '@tidemark/reports/errors'
import { existingFolder } from '../existing-folder.ts'
import { print, printJson } from '../terminal/output.ts'

type Flags = { dataDir?: string; project?: string }

const COMMAND = 'tidemark'

export async function runPin(words: string[], flags: Flags & { everywhere?: true }): Promise<void> {
  const { isRefused, message } = await addPin(
    dataDirOf(flags),
    words.join(' '),
    flags.everywhere ? null : existingFolder(flags.project),
  )
  if (isRefused) throw new BadQuery(message)
  print(message)
}

export function runPins(flags: Flags & { json?: true }): void {
  const pins: Pins = readPins(dataDirOf(flags), existingFolder(flags.project))
  if (flags.json) printJson(pins)
  else print(describePins(pins, COMMAND))
}

export function runUnpin(id: string, flags: Flags): void {
  const message = unpin(dataDirOf(flags), id)
  if (message === null) throw new Error(describeUnknownPin(id, COMMAND))
  print(message)
}
