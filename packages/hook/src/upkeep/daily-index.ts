/** The client deletes old transcripts, so they are indexed even if the user never opens the dashboard. */
import { existsSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { advisorFolder } from '@tidemark/config/advisor/paths'
import { writePrivateFile } from '@tidemark/config/write-file'
import type { Client } from '../agent.ts'
import { logFault } from '../state/faults.ts'

const DAY_MS = 86_400_000

const launcherPath = (dataDir: string): string => join(advisorFolder(dataDir), 'launcher.json')

/** The hook is a copy without SQLite, so it has to be told where Tidemark is. */
export function recordLauncher(dataDir: string, launcher: string): void {
  const words = JSON.stringify([process.execPath, launcher])
  if (JSON.stringify(readJsonFile(launcherPath(dataDir))) !== words)
    writePrivateFile(launcherPath(dataDir), words)
}

export function startDailyIndex(dataDir: string, client: Client): void {
  const stampPath = join(advisorFolder(dataDir), 'index-started')
  if (Math.abs(Date.now() - (statSync(stampPath, { throwIfNoEntry: false })?.mtimeMs ?? 0)) < DAY_MS) return
  writePrivateFile(stampPath, '')
  const recorded = readJsonFile(launcherPath(dataDir)) as string[] | null
  // The hook runs from the package itself as `tidemark hook`.
  const beside = [dirname(process.argv[1] ?? ''), client.findPluginSource?.() ?? []]
    .flat()
    .map((folder) => [process.execPath, join(folder, '../bin/tidemark.js')])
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
