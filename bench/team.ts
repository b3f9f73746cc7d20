/**
 * A team's database: `team [--machines N] [--sessions N] [--keep FOLDER]`. One simulated home is pushed many times over
 * under other keys, and a new machine then syncs with the built command. With a FOLDER, its index stays there.
 */
import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { mkdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { ClaudeTranscript, writeCorpus } from '@tidemark/simulator'
import { indexPath } from '@tidemark/store/database'
import { connect } from '@tidemark/sync/postgres'
import type { Copy } from '@tidemark/sync/team'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import { startServer as startPostgres } from '../packages/sync/test/support/server.ts'
import { percentile, startServer } from './speed/server.ts'
import { asTyped, scratchFolder } from './support/index-home.ts'
import { megabytes } from './support/megabytes.ts'
import { PEAK_MEMORY_PROBE } from './support/peak-memory.ts'

const SEED_BYTES = 200e6
const PUSH_COUNT = 200
const RUN_COUNT = 5
const LISTS = [
  'v1/sessions',
  'v1/rounds',
  'v1/totals',
  'internal/sessions',
  'internal/sessions?sort=cost',
  'internal/rounds',
  'internal/overview',
]
const FILTERS = ['', 'person=person-3', 'machine=machine-7', 'model=opus-4-6']

const { values } = parseArgs({
  options: { machines: { type: 'string' }, sessions: { type: 'string' }, keep: { type: 'string' } },
})
const [machineCount, sessionCount] = [Number(values.machines ?? 50), Number(values.sessions ?? 200_000)]
const folder = values.keep ? asTyped(values.keep) : scratchFolder()
const probe = join(scratchFolder(), 'probe.cjs')
writeFileSync(probe, PEAK_MEMORY_PROBE)

function tidemark(
  root: string,
  url: string,
  ...args: string[]
): { ms: number; peakBytes: number; stdout: string } {
  const [home, startMs] = [join(root, 'home'), performance.now()]
  const command = ['--require', probe, join(import.meta.dirname, '../bin/tidemark.js')]
  const { status, stdout, stderr, output } = spawnSync(
    process.execPath,
    [...command, ...args, '--data-dir', join(root, 'data')],
    {
      env: { HOME: home, USERPROFILE: home, TIDEMARK_SYNC_URL: url },
      encoding: 'utf8',
      maxBuffer: Infinity,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    },
  )
  if (status !== 0) throw new Error(stderr)
  return { ms: performance.now() - startMs, peakBytes: Number(output[3]) * 1024, stdout }
}

/** The same session under other ids and keys, and a little later. */
function disguise(line: string, serial: number): Copy {
  const { body, ...copy } = JSON.parse(
    line
      .replace(/"(?:x[0-9a-f]{19}|[0-9a-f-]{36})"/g, (key, at: number) =>
        line.startsWith('{"key":', at - 7) && line.startsWith(',"isRemote"', at + key.length)
          ? key
          : `"${toOpaqueKey(`${serial} ${key}`)}"`,
      )
      .replace(/(?<=(?:[aA]t|By)Ms":)\d{13}/g, (atMs) => String(Number(atMs) + serial * 60_000)),
  )
  return { ...copy, body: JSON.stringify(body) }
}

const postgres = await startPostgres()
const database = await postgres.createDatabase()
const url = await database.addPerson('newcomer')

console.error('Simulating…')
const seed = scratchFolder()
await writeCorpus(join(seed, 'home'), { seed: 1, totalBytes: SEED_BYTES })
const lines = tidemark(seed, url, 'sync', '--dry-run').stdout.trim().split('\n')
let requestCount = 0
for (let machine = 0, done = 0; machine < machineCount; machine++) {
  const team = await connect(await database.addPerson(`person-${Math.floor(machine / 2)}`))
  const [id, token] = [randomUUID(), randomUUID()]
  await team.addMachine({ id, token, name: `machine-${machine}` })
  for (const end = ((machine + 1) * sessionCount) / machineCount; done < end; ) {
    const copies = Array.from({ length: Math.min(PUSH_COUNT, Math.ceil(end - done)) }, () =>
      disguise(lines[done % lines.length] ?? '', Math.floor(done++ / lines.length)),
    )
    for (const { requests } of copies) requestCount += requests.filter(({ isRequest }) => isRequest).length
    await team.push(id, { token, nextToken: token }, copies, [])
  }
  await team.close()
}

console.error('Pulling…')
mkdirSync(join(folder, 'home'), { recursive: true })
const first = tidemark(folder, url, 'sync', '--yes')
// A quick wrong answer is no result.
const totals = JSON.parse(tidemark(folder, url, 'export', 'totals').stdout)
if (totals.sessionCount !== sessionCount || totals.requestCount !== requestCount)
  throw new Error(
    `Pushed ${sessionCount} sessions and ${requestCount} requests, but found ${JSON.stringify(totals)}.`,
  )

const medianMs = (measure: (run: number) => number): number =>
  percentile(
    Array.from({ length: RUN_COUNT }, (_, run) => measure(run)),
    0.5,
  )
const idleMs = medianMs(() => tidemark(folder, url, 'sync').ms)
const oneNewMs = medianMs((run) => {
  new ClaudeTranscript({ seed: run, startAtMs: Date.now() }).prompt('Go').reply().write(join(folder, 'home'))
  return tidemark(folder, url, 'sync').ms
})
const weekStartMs = performance.now()
await database.query('select * from daily_usage where day > (select max(started_at) from sessions)::date - 7')
const weekMs = Math.round(performance.now() - weekStartMs)
const [{ bytes }] = await database.query('select pg_database_size(current_database()) as bytes')
postgres.remove()

console.log(`${machineCount} machines, ${sessionCount} sessions, ${requestCount} requests

| What | Measured |
| --- | --- |
| The first pull | ${Math.round(first.ms / 1000)} s, at most ${megabytes(first.peakBytes)} |
| A sync with nothing new | ${idleMs} ms |
| A sync with one new session | ${oneNewMs} ms |
| The last week of daily_usage | ${weekMs} ms |
| The database, and the index | ${megabytes(Number(bytes))}, ${megabytes(statSync(indexPath(join(folder, 'data'))).size)} |

| Median in ms | ${FILTERS.map((filter) => filter || 'No filter').join(' | ')} |\n| --- |${' --: |'.repeat(FILTERS.length)}`)
const server = await startServer(folder)
for (const route of LISTS) {
  const cells: number[] = []
  for (const filter of FILTERS) {
    const timesMs: number[] = []
    while (timesMs.length < RUN_COUNT)
      timesMs.push(await server.timeMs(`/api/${route}${route.includes('?') ? '&' : '?'}${filter}`))
    cells.push(percentile(timesMs, 0.5))
  }
  console.log(`| ${route} | ${cells.join(' | ')} |`)
}
await server.stop()
