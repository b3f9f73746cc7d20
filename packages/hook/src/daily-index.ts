/** The client deletes old transcripts, so they are indexed even if the user never opens the dashboard. */
import { existsSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { claudeDirOf } from '@tidemark/config/advisor/paths'
import { logFault } from './faults.ts'
import { advisorFolder, writeAtomically } from './files.ts'

const DAY_MS = 86_400_000

const launcherPath = (dataDir: string): string => join(advisorFolder(dataDir), 'launcher.json')

/** The hook is a copy without SQLite, so it has to be told where Tidemark is. */
export function recordLauncher(dataDir: string, launcher: string): void {
  const words = JSON.stringify([process.execPath, launcher])
  if (JSON.stringify(readJsonFile(launcherPath(dataDir))) !== words)
    writeAtomically(launcherPath(dataDir), words)
}

/** The client runs a copy of the plugin, and records the folder of the package that it came from. */
function findPluginSource(): string[] {
  const path = join(claudeDirOf(process.env, homedir()), 'plugins', 'known_marketplaces.json')
  const known = readJsonFile(path) as { tidemark?: { source?: { path?: unknown } } } | null
  const folder = known?.tidemark?.source?.path
  return typeof folder === 'string' ? [folder] : []
}

export function startDailyIndex(dataDir: string): void {
  const stampPath = join(advisorFolder(dataDir), 'index-started')
  if (Math.abs(Date.now() - (statSync(stampPath, { throwIfNoEntry: false })?.mtimeMs ?? 0)) < DAY_MS) return
  writeAtomically(stampPath, '')
  const recorded = readJsonFile(launcherPath(dataDir)) as string[] | null
  // The hook runs from the package itself as `tidemark hook`.
  const beside = [dirname(process.argv[1] ?? ''), ...findPluginSource()].map((folder) => [
    process.execPath,
    join(folder, '../bin/tidemark.js'),
  ])
  const [program = 'tidemark', ...args] =
    [recorded, ...beside].find((words) => words?.every((path) => existsSync(path))) ?? []
  // Loaded only now, since it would slow every call.
  const { spawn } = createRequire(import.meta.url)(
    'node:child_process',
  ) as typeof import('node:child_process')
  spawn(program, [...args, 'index', '--data-dir', dataDir], {
    cwd: dataDir,
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
  })
    .on('error', () =>
      logFault(dataDir, null, 'It cannot find Tidemark for the daily index. Run "tidemark index" once.'),
    )
    .unref()
}
