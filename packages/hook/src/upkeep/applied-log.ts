/** Writes down when the hook was installed or a setting applied, so that the time after can be judged. */
import { appendFileSync, existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { type AppliedEvent, isOpen, listApplied, toAppliedEvents } from '@tidemark/advisor/applied'
import { toLogEntries } from '@tidemark/advisor/log'
import { projectKey } from '@tidemark/analysis/sessions'
import { readJsonLines } from '@tidemark/config/advisor/files'
import { advisorFolder, appliedPath, notesFolder } from '@tidemark/config/advisor/paths'
import { hashKey } from '@tidemark/transcripts/hash-key'
import { DEFAULT_AGENT } from '../agent.ts'
import { installsPath, readInstalls } from '../install/installs.ts'
import { makeFolderFor, PRIVATE_FILE } from '../state/files.ts'

/** Links are followed, since a transcript names the real folder. */
export function hashFolder(folder: string): number {
  return hashKey(projectKey(existsSync(folder) ? realpathSync(folder) : folder))
}

function append(dataDir: string, events: AppliedEvent[]): void {
  makeFolderFor(appliedPath(dataDir))
  // The line break comes first, so that a line that was cut off does not take the next one with it.
  const lines = events.map((event) => `\n${JSON.stringify(event)}`).join('')
  appendFileSync(appliedPath(dataDir), lines, { mode: PRIVATE_FILE })
}

function listAdviceTimesMs(dataDir: string): number[] {
  const folder = notesFolder(dataDir)
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => toLogEntries(readJsonLines(join(folder, name))))
    .flatMap((note) => (note.type === 'advice' && note.kind !== 'asked' ? note.atMs : []))
}

/** Release 0.1.0 recorded no day, so the hook's earliest trace stands for it. Call this before any trace is removed. */
export function recordEarlierInstall(dataDir: string): void {
  if (existsSync(appliedPath(dataDir))) return
  const stat = (path: string) => statSync(path, { throwIfNoEntry: false })
  const installs = Object.entries(readInstalls(dataDir))
  const savedAtMs = stat(installsPath(dataDir))?.mtimeMs
  const adviceTimesMs = listAdviceTimesMs(dataDir)
  const tracesMs = [
    ...adviceTimesMs,
    stat(join(advisorFolder(dataDir), 'settings-before-install.json'))?.mtimeMs,
    // Zero where the file system does not keep it.
    stat(join(advisorFolder(dataDir), 'bin'))?.birthtimeMs,
    installs.length > 0 ? savedAtMs : undefined,
  ].flatMap((atMs) => atMs || [])
  if (tracesMs.length === 0) return
  const atMs = Math.floor(tracesMs.reduce((a, b) => Math.min(a, b)))
  const everywhere = { agent: DEFAULT_AGENT, folder: null }
  const places = installs.map(([path, install]) => ({
    agent: install?.agent ?? DEFAULT_AGENT,
    folder: basename(path) === 'settings.local.json' ? hashFolder(dirname(dirname(path))) : null,
  }))
  // With no install listed, it was either uninstalled, or runs as a plugin.
  const events = (places.length > 0 ? places : [everywhere]).map(
    (place): AppliedEvent => ({ type: 'apply', kind: 'hook', atMs, isInferred: true, ...place }),
  )
  if (places.length === 0 && savedAtMs && adviceTimesMs.every((adviceAtMs) => adviceAtMs <= savedAtMs))
    events.push({ type: 'uninstall', atMs: Math.ceil(savedAtMs), ...everywhere })
  append(dataDir, events)
}

export function recordApplied(dataDir: string, event: AppliedEvent): void {
  recordEarlierInstall(dataDir)
  append(dataDir, [event])
}

/** Claude Code installs the plugin itself, so its first session is all that Tidemark sees of that. */
export function recordPluginInstall(dataDir: string): void {
  const agent = DEFAULT_AGENT
  recordEarlierInstall(dataDir)
  const applied = listApplied(toAppliedEvents(readJsonLines(appliedPath(dataDir))))
  if (!applied.some((each) => each.kind === 'hook' && each.agent === agent && isOpen(each)))
    append(dataDir, [{ type: 'apply', kind: 'hook', atMs: Date.now(), agent, folder: null }])
}
