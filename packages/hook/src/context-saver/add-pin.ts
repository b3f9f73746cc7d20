import { createHash } from 'node:crypto'
import { MAX_PINS_CHARS, writePins } from '@tidemark/analysis/memory'
import { maskSecrets } from '@tidemark/analysis/text/secrets'
import { projectOf } from '@tidemark/config/checkout'
import { pinPath, pinsOfProject, readAllPins } from '@tidemark/config/pins/files'
import { writePrivateFile } from '@tidemark/config/write-file'
import { asForModel } from './for-model.ts'

const ID_CHARS = 8

/** `message` says what was done, or why not. */
export type Pinning = { isRefused: boolean; message: string }

const refusal = (message: string): Pinning => ({ isRefused: true, message: `Not pinned: ${message}` })

/** With no folder, the pin holds everywhere. */
export async function addPin(dataDir: string, typed: string, folder: string | null): Promise<Pinning> {
  const words = typed.replace(/\r\n?/g, '\n').trim().toWellFormed()
  if (words === '') return refusal('give the rule as text.')
  const text = await maskSecrets(words)
  const project = folder === null ? null : projectOf(folder)
  const id = createHash('sha256')
    .update(JSON.stringify([project, text]))
    .digest('hex')
    .slice(0, ID_CHARS)
  const where = project === null ? 'every project' : project
  const pins = readAllPins(dataDir)
  if (pins.some((pin) => pin.id === id))
    return { isRefused: false, message: `Already pinned for ${where}, as ${id}.` }

  const pin = { id, text, project, createdAt: new Date().toISOString() }
  const sizeIn = (each: string | null): number =>
    asForModel(writePins(pinsOfProject([...pins, pin], each).map((other) => other.text))).length
  const reached = project === null ? [null, ...pins.map((other) => other.project)] : [project]
  const excessChars = Math.max(...reached.map(sizeIn)) - MAX_PINS_CHARS
  if (excessChars > 0)
    return refusal(
      `pins are never cut, so a project's may take ${MAX_PINS_CHARS} characters, and this is ${excessChars} too many. Shorten it, or unpin another.`,
    )
  writePrivateFile(pinPath(dataDir, id), JSON.stringify(pin))
  const masking = text === words ? '' : ` What looked like a secret is masked: ${text}`
  return { isRefused: false, message: `Pinned for ${where}, as ${id}.${masking}` }
}
