/** The command on a home, beside ccusage on the same files. */
import { deepStrictEqual } from 'node:assert'
import { execSync, spawnSync } from 'node:child_process'
import { cpSync, existsSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import type { Truth } from '@tidemark/simulator'
import { indexPath } from '@tidemark/store/database'
import { READERS } from '@tidemark/transcripts'
import { scratchFolder } from '../support/index-home.ts'
import { megabytes } from '../support/megabytes.ts'
import { PEAK_MEMORY_PROBE } from '../support/peak-memory.ts'

const CCUSAGE = 'ccusage@20.0.24'
const RUN_COUNT = 3

type Run = { seconds: number; peakBytes: number | null; stdout: string }

const tools = scratchFolder()

function installTools(): void {
  if (existsSync(join(tools, 'probe.cjs'))) return
  execSync(`npm install --silent --prefix . ${CCUSAGE}`, { cwd: tools, stdio: 'inherit' })
  writeFileSync(join(tools, 'probe.cjs'), PEAK_MEMORY_PROBE)
}

function run(home: string, args: string[]): Run {
  const startMs = performance.now()
  const { status, stdout, stderr, output } = spawnSync(process.execPath, args, {
    env: { HOME: home, USERPROFILE: home },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  })
  if (status !== 0) throw new Error(stderr)
  const peakBytes = output[3] ? Number(output[3]) * 1024 : null
  return { seconds: (performance.now() - startMs) / 1000, peakBytes, stdout }
}

export function measureIndexing(home: string, dataDir: string, truth?: Truth): string[] {
  installTools()
  const command = ['--require', join(tools, 'probe.cjs'), join(import.meta.dirname, '../../bin/tidemark.js')]
  const tidemark = (...args: string[]): Run => run(home, [...command, ...args, '--data-dir', dataDir])
  const ccusage = (...args: string[]): Run =>
    run(home, [join(tools, 'node_modules/ccusage/src/cli.js'), ...args, '--offline', '--json'])
  const cases: Record<string, () => Run> = {
    [`${CCUSAGE}, Claude Code alone`]: () => ccusage('claude', 'daily'),
    [`${CCUSAGE}, every agent`]: () => ccusage('daily'),
    'export totals, no index yet': () => {
      rmSync(dataDir, { recursive: true, force: true })
      const cold = tidemark('export', 'totals')
      // A quick wrong answer is no result.
      const totals = JSON.parse(cold.stdout)
      deepStrictEqual({ ...totals, ...truth?.totals }, totals)
      return cold
    },
    'export totals, nothing changed': () => tidemark('export', 'totals'),
    'index, second pass only': () => tidemark('index'),
  }

  // The cases take turns, so that a slow spell of the machine falls on all of them.
  const turns = Array.from({ length: RUN_COUNT }, () => Object.values(cases).map((measure) => measure()))
  const results = Object.keys(cases).map((name, index) => {
    const runs = turns.flatMap((turn) => turn[index] ?? []).sort((a, b) => a.seconds - b.seconds)
    return { name, runs, medianSeconds: runs[Math.floor(RUN_COUNT / 2)]?.seconds ?? 0 }
  })
  const { sessionCount, requestCount, roundCount } = JSON.parse(tidemark('export', 'totals').stdout)
  return [
    `${sessionCount} sessions, ${requestCount} requests, ${roundCount} rounds\n`,
    '| Case | Median | Runs | Times the first | Peak memory |\n| --- | --: | --: | --: | --: |',
    ...results.map(({ name, runs, medianSeconds }) => {
      const peaks = runs.flatMap(({ peakBytes }) => peakBytes ?? [])
      const cells = [
        name,
        `${medianSeconds.toFixed(2)} s`,
        runs.map(({ seconds }) => seconds.toFixed(2)).join(', '),
        (medianSeconds / (results[0]?.medianSeconds ?? 0)).toFixed(2),
        peaks.length > 0 ? megabytes(Math.max(...peaks)) : '',
      ]
      return `| ${cells.join(' | ')} |`
    }),
    `\nIndex after both passes: ${megabytes(statSync(indexPath(dataDir)).size)}`,
  ]
}

/** Copies the homes' transcripts into one. The first case reads only Claude Code's, so those are also timed alone. */
export function measureRealHomes(homes: string[]): string[] {
  const [together, claudeAlone] = [scratchFolder(), scratchFolder()]
  for (const home of homes) {
    const folders = READERS.flatMap((reader) =>
      reader.defaultFolders({ home, platform: process.platform, variables: {} }),
    )
    for (const folder of folders.filter((path) => existsSync(path)))
      cpSync(folder, join(together, relative(home, folder)), { recursive: true, dereference: true })
  }
  symlinkSync(join(together, '.claude'), join(claudeAlone, '.claude'), 'junction')
  return [
    '### Every agent\n',
    ...measureIndexing(together, scratchFolder()),
    "\n### Claude Code's files alone\n",
    ...measureIndexing(claudeAlone, scratchFolder()),
  ]
}
