/** Memory with the pages in use, while a live session grows. */
import { megabytes } from '../support/megabytes.ts'
import { listRoutes } from './routes.ts'
import { percentile, type Server } from './server.ts'

const VISIT_COUNT = 3

/** Asks every route a few times. Returns the resident memory after each answer. */
export async function usePages(server: Server): Promise<number[]> {
  const samplesBytes: number[] = []
  for (let visit = 0; visit < VISIT_COUNT; visit++) {
    await server.append()
    for (const route of Object.values(listRoutes(server)).flat()) {
      await server.timeMs(`/api/${route}`)
      samplesBytes.push((await server.usage()).rssBytes)
    }
  }
  return samplesBytes
}

export async function measureMemory(server: Server): Promise<string[]> {
  const { rssBytes } = await server.usage()
  const samplesBytes = await usePages(server)
  const [median, highest] = [0.5, 1].map((share) => megabytes(percentile(samplesBytes, share)))
  return [
    `Before any page: ${megabytes(rssBytes)}`,
    `With the pages in use: median ${median}, at most ${highest}`,
  ]
}
