/** Bringing into the index the plan's readings that the status line has kept, a file for each session. */
import { readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { planFolder } from '@tidemark/config/advisor/paths'
import { inTransaction, type Store } from '@tidemark/store/database'
import { savePlanReading } from '@tidemark/store/sightings'
import { forgottenListOf } from '@tidemark/store/upkeep'
import { parsePlanFile } from '@tidemark/transcripts/plan-readings'

const DAY_MS = 86_400_000

const changedAtMsOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

/** Returns a function that stores what is new, and tells whether there was anything. */
export function followStatusReadings(store: Store, dataDir: string): () => boolean {
  const folder = planFolder(dataDir)
  let readAtMs = new Map<string, number>()

  function readFile(path: string): boolean {
    const file = parsePlanFile(readJsonFile(path))
    const readings = file && !forgottenListOf(store).hasSession(file) ? file.readings : []
    const saved = file
      ? inTransaction(store, () => readings.filter((reading) => savePlanReading(store, file, reading)))
      : []
    // The status line needs the file for as long as the client may repeat a reading.
    const neededUntilMs = Math.max(changedAtMsOf(path), ...readings.map(({ resetsAtMs }) => resetsAtMs ?? 0))
    if (Date.now() > neededUntilMs + DAY_MS) rmSync(path, { force: true })
    return saved.length > 0
  }

  return () => {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return false
    const paths = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith('.json'))
      .map(({ name }) => join(folder, name))
    const before = readAtMs
    readAtMs = new Map(paths.map((path) => [path, changedAtMsOf(path)]))
    return paths.filter((path) => before.get(path) !== readAtMs.get(path) && readFile(path)).length > 0
  }
}
