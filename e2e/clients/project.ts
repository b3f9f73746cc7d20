import { expect, onTestFinished } from 'vitest'
import type { Place } from '../client/client.ts'
import { newProject } from '../client/project.ts'
import { runTidemark } from '../support/tidemark.ts'
import type { Driver } from './driver.ts'
import type { Served } from './mock/api.ts'
import type { Usage } from './mock/protocol.ts'
import { type SessionOptions, startSession } from './session.ts'

/** A repository in a scratch home whose user has this client. */
export function projectWith(driver: Driver): Place {
  const place = newProject()
  driver.setUp(place)
  return place
}

/** A client that is ready for a prompt, and is stopped when the test ends. */
export async function openSession(driver: Driver, place: Place, options?: SessionOptions) {
  const session = await startSession(driver, place, options)
  onTestFinished(() => session.kill())
  await session.ready()
  return session
}

export async function exported({ home }: Place, table: string) {
  const { code, stdout, stderr } = await runTidemark(home, ['export', table])
  expect(code, stderr).toBe(0)
  return JSON.parse(stdout)
}

/** Tidemark's totals are what the mock served, less the requests that the client writes nowhere. */
export async function expectTotalsAsServed(driver: Driver, place: Place, requests: Served[]) {
  const recorded = requests.filter(({ purpose }) => !driver.unrecorded.includes(purpose))
  const sum = (count: keyof Usage) => recorded.reduce((total, { usage }) => total + usage[count], 0)
  expect(await exported(place, 'totals')).toMatchObject({
    inputTokens: sum('inputTokens'),
    cacheReadTokens: sum('cacheReadTokens'),
    cacheWriteTokens: 0,
    outputTokens: sum('outputTokens'),
  })
}
