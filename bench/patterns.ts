/** Looks for text on which indexing is slow. Its one argument is how many texts to try. */
import { join } from 'node:path'
import { indexOnce } from '@tidemark/indexer/index-once'
import { Random } from '../packages/simulator/src/random.ts'
import { repetitiveText, sessionFullOf } from './patterns/repetitive.ts'
import { scratchFolder, scratchIndex } from './support/index-home.ts'

const TEXT_CHARS = 100_000
const LIMIT_MS = 2000

const timings: { seed: number; opening: string; ms: number }[] = []
for (let seed = 1; seed <= Number(process.argv[2] ?? 300); seed++) {
  const [home, text] = [scratchFolder(), repetitiveText(new Random(seed), TEXT_CHARS)]
  const { path } = sessionFullOf(text, seed).write(home)
  const options = scratchIndex([{ path: join(home, path), agent: 'claude-code', origin: 'default' }])
  const startMs = performance.now()
  await indexOnce(options, 'second', () => {})
  timings.push({ seed, opening: text.slice(0, 60), ms: Math.round(performance.now() - startMs) })
}

timings.sort((a, b) => b.ms - a.ms)
console.log(`Median: ${timings[Math.floor(timings.length / 2)]?.ms} ms. The slowest:`)
for (const { seed, opening, ms } of timings.slice(0, 8))
  console.log(`${ms} ms, seed ${seed}: ${JSON.stringify(opening)}`)
if (timings.some(({ ms }) => ms > LIMIT_MS)) process.exitCode = 1
