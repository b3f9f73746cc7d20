import { setTimeout as sleep } from 'node:timers/promises'
import { megabytes } from '../support/megabytes.ts'
import { usePages } from './memory.ts'
import type { Server } from './server.ts'

/** Long enough for the threads that answer to end. */
const SETTLE_MS = 90_000
/** The longest pause between two sweeps, so that it holds at least one. */
const SPAN_MS = 185_000

export async function measureIdle(server: Server): Promise<string[]> {
  await usePages(server)
  await sleep(SETTLE_MS)
  const before = await server.usage()
  const samples = [before]
  for (let waitedMs = 0; waitedMs < SPAN_MS; waitedMs += 5000)
    samples.push(await sleep(5000).then(() => server.usage()))
  const coreShare = ((samples.at(-1)?.cpuMs ?? 0) - before.cpuMs) / SPAN_MS
  return [
    `Idle after the pages have been used: ${(100 * coreShare).toFixed(2)}% of a core, at most ${megabytes(Math.max(...samples.map(({ rssBytes }) => rssBytes)))}`,
  ]
}
