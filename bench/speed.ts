/**
 * Every measure of speed: `speed [PART...] [--home HOME]... [--keep FOLDER]`. Real HOMEs are indexed together.
 * With a FOLDER, the simulated homes stay there for the next run.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { availableParallelism, cpus } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { type Truth, writeCorpus } from '@tidemark/simulator'
import { measureAppend } from './speed/append.ts'
import { measureChart } from './speed/chart.ts'
import { measureIdle } from './speed/idle.ts'
import { measureIndexing, measureRealHomes } from './speed/indexing.ts'
import { measureMemory } from './speed/memory.ts'
import { measureRoutes } from './speed/routes.ts'
import { type Server, startServer } from './speed/server.ts'
import { asTyped, scratchFolder } from './support/index-home.ts'

const { values, positionals } = parseArgs({
  options: { home: { type: 'string', multiple: true }, keep: { type: 'string' } },
  allowPositionals: true,
})
const root = values.keep ? asTyped(values.keep) : scratchFolder()

async function simulated(gigabytes: number): Promise<{ folder: string; truth: Truth }> {
  const folder = join(root, `${gigabytes}gb`)
  const truthPath = join(folder, 'truth.json')
  if (!existsSync(truthPath)) {
    console.error(`Simulating ${gigabytes} GB…`)
    const truth = await writeCorpus(join(folder, 'home'), { seed: 1, totalBytes: gigabytes * 1e9 })
    writeFileSync(truthPath, JSON.stringify(truth))
  }
  return { folder, truth: JSON.parse(readFileSync(truthPath, 'utf8')) }
}

async function indexing(gigabytes: number): Promise<string[]> {
  const { folder, truth } = await simulated(gigabytes)
  return measureIndexing(join(folder, 'home'), join(folder, 'data'), truth)
}

async function serving(measure: (server: Server) => Promise<string[]>): Promise<string[]> {
  const server = await startServer((await simulated(10)).folder)
  return measure(server).finally(() => server.stop())
}

const PARTS: Record<string, () => string[] | Promise<string[]>> = {
  home: () => (values.home ? measureRealHomes(values.home.map(asTyped)) : ['Skipped: no --home was given.']),
  '1gb': () => indexing(1),
  '10gb': () => indexing(10),
  chart: () => serving(measureChart),
  memory: () => serving(measureMemory),
  idle: () => serving(measureIdle),
  // After those three, since it leaves the indexer with work to do.
  routes: () => serving(measureRoutes),
  append: () => measureAppend(scratchFolder()),
}

console.log(`${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.versions.node}`)
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const measure = PARTS[name]
  if (!measure) throw new Error(`There is no part "${name}". Choose from: ${Object.keys(PARTS).join(', ')}.`)
  console.log(`\n## ${name}\n\n${(await measure()).join('\n')}`)
}
