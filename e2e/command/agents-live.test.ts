import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { openDatabase, saveSession } from '@tidemark/simulator/agents/opencode'
import { ORIGINAL, STORY } from '@tidemark/simulator/agents/story'
import { expect, onTestFinished, test } from 'vitest'
import { homeWith, serveUntilEnd } from '../support/home.ts'

const SOON = { timeout: 20_000 }
const FIRST_TURN = { ...ORIGINAL, steps: STORY.slice(0, 6) }
const roundsSoon = (server, agent) =>
  expect.poll(async () => (await server.get(`/api/v1/totals?agent=${agent}`)).roundCount, SOON)

test("a round in any agent's files shows while the dashboard runs", async () => {
  const home = homeWith()
  const server = await serveUntilEnd(home)
  await server.indexed()
  const writers = [
    ...new Map(
      WRITERS.filter(({ lacks }) => !lacks?.includes('rounds')).map((writer) => [writer.agent, writer]),
    ).values(),
  ]
  for (const writer of writers) writeSession(writer, home, FIRST_TURN)
  await expect.poll(async () => (await server.get('/api/v1/totals')).sessionCount, SOON).toBe(writers.length)
  for (const writer of writers) writeSession(writer, home, ORIGINAL)
  for (const { agent } of writers) await roundsSoon(server, agent).toBe(1)
})

test("a change that is only in the log of OpenCode's open database shows too", async () => {
  const home = homeWith()
  const database = openDatabase(home)
  onTestFinished(() => void database.close())
  saveSession(database, FIRST_TURN)
  const server = await serveUntilEnd(home)
  await server.indexed()
  saveSession(database, ORIGINAL)
  await roundsSoon(server, 'opencode').toBe(1)
})
