/** Each pin is a file of its own in the data folder, so two commands at once cannot lose one. */
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readJsonFile } from '../advisor/files.ts'
import { projectOf } from '../checkout.ts'

/** `project` is null for a pin that holds everywhere. */
export type Pin = { id: string; text: string; project: string | null; createdAt: string }

const pinsFolder = (dataDir: string): string => join(dataDir, 'pins')
export const pinPath = (dataDir: string, id: string): string => join(pinsFolder(dataDir), `${id}.json`)

/** Oldest first. */
export function readAllPins(dataDir: string): Pin[] {
  const folder = pinsFolder(dataDir)
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.json'))
    .map((name) => readJsonFile(join(folder, name)) as Pin | null)
    .filter((pin): pin is Pin => typeof pin?.text === 'string')
    .sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt))
}

export function pinsOfProject(pins: Pin[], project: string | null): Pin[] {
  return pins.filter((pin) => pin.project === null || pin.project === project)
}

/** Those that hold in a folder. */
export function readPins(dataDir: string, folder: string | null): Pin[] {
  const pins = readAllPins(dataDir)
  return pins.length === 0 ? [] : pinsOfProject(pins, folder === null ? null : projectOf(folder))
}

/** Their texts, each once: a rule can be pinned both for the project and everywhere. */
export function readRules(dataDir: string, folder: string | null): string[] {
  return [...new Set(readPins(dataDir, folder).map(({ text }) => text))]
}
