/** One home with every agent's format, and filters that cut through its sessions. */
import { join } from 'node:path'
import { ClaudeTranscript, simulateHome } from '@tidemark/simulator'
import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { oldCopilot } from '@tidemark/simulator/agents/copilot'
import { ORIGINAL } from '@tidemark/simulator/agents/story'
import { toLines, writeFile } from '@tidemark/simulator/files'
import * as fc from 'fast-check'
import { localDay } from '../../src/dates.ts'
import { exportRequests } from '../../src/requests.ts'
import { exportSessions } from '../../src/sessions.ts'
import { contextOf } from '../support/context.ts'

export const EVERY_ROW = { limit: 100_000, offset: 0 }
const HOUR_MS = 3_600_000
const LAST_START_MS = Date.UTC(2026, 2, 7, 22)

/** Each has ids and a day of its own, so that none is a copy of another. */
function tellingOf(index: number) {
  const steps = ORIGINAL.steps.map((step) => {
    const atMs = step.atMs + index * 7 * HOUR_MS
    return { ...step, id: `${index}-${step.id}`, atMs, at: new Date(atMs).toISOString() }
  })
  return { sessionId: `01a000${10 + index}-0000-7000-8000-0000000000${10 + index}`, steps }
}

/** It runs over three days and a change of clocks, with a round under each of three models, one of them unpriced. */
function longSession() {
  const transcript = new ClaudeTranscript({ startAtMs: LAST_START_MS, cwd: '/home/demo/app' })
  for (const model of ['claude-opus-4-6', 'house-coder', 'claude-haiku-4-5']) {
    transcript.switchModel(model).prompt('Never touch the billing schema.').read('src/cart.ts').reply()
    transcript
      .wait(9 * HOUR_MS)
      .prompt('Go on.')
      .reply()
      .compact()
      .read('src/cart.ts')
      .reply()
  }
  return transcript
}

/** Old clients record no entry point, so one is put beside a field that every version writes. */
const scripted = (field: string) => `"entrypoint":"sdk-cli"${field === '"isSidechain"' ? `,${field}` : ''}`

function writeHome(home: string) {
  for (const { path, text } of simulateHome({ seed: 5, sessionCount: 14 }).files) {
    const isScripted = /\/[0-4][\da-f]{7}-/.test(path)
    writeFile(
      join(home, path),
      isScripted ? text.replaceAll(/"isSidechain"|"entrypoint":"cli"/g, scripted) : text,
    )
  }
  WRITERS.forEach((writer, index) => writeSession(writer, home, tellingOf(index)))
  // A run that was killed before it wrote its totals, so that only its output is recorded.
  const killed = tellingOf(30)
  killed.steps = killed.steps.filter(({ type }) => type !== 'round')
  const records = oldCopilot
    .records?.(killed)
    .filter(({ type }: { type?: string }) => type !== 'session.shutdown')
  writeFile(join(home, oldCopilot.path(killed.sessionId)), toLines(records))
  const unnamed = new ClaudeTranscript({
    model: 'unnamed',
    startAtMs: LAST_START_MS,
    sessionId: tellingOf(50).sessionId,
  })
  for (const { path, text } of unnamed.prompt('Go.').reply().files())
    writeFile(join(home, path), text.replaceAll('"model":"unnamed",', ''))
}

export function indexMixedHome() {
  const long = longSession()
  return contextOf([{ write: writeHome }, long], { nowMs: long.nowMs })
}

const distinct = (values) => [...new Set<string>(values.filter(Boolean))]

/** Each value of each filter alone, and then seeded mixes of them. Times fall on requests, where bounds go wrong. */
export async function filtersFor(context, mixCount = 24) {
  const requests = exportRequests(context, EVERY_ROW).items
  const times = distinct(requests.map(({ at }) => at))
  const days = distinct(times.map((at) => localDay(Date.parse(at))))
  const choices = {
    agent: distinct(requests.map(({ agent }) => agent)),
    project: distinct(exportSessions(context, EVERY_ROW).items.map(({ project }) => project)),
    automated: ['include', 'exclude', 'only'],
    model: [...distinct(requests.map(({ model }) => model ?? '(model not recorded)')), 'opus'],
  }
  const sometimes = (values: string[]) => fc.oneof(fc.constant(undefined), fc.constantFrom(...values))
  const bound = fc.oneof(sometimes(days), sometimes(times))
  const mixes = fc
    .record({
      ...Object.fromEntries(Object.entries(choices).map(([name, values]) => [name, sometimes(values)])),
      since: bound,
      until: bound,
    })
    .filter((filter) => hasSessions(context, filter))
  return [
    {},
    ...Object.entries(choices).flatMap(([name, values]) => values.map((value) => ({ [name]: value }))),
    ...days.map((day) => ({ since: day, until: day })),
    // Few requests lack their input, so a random mix seldom holds only those.
    ...days.map((day) => ({ agent: 'copilot', since: day, until: day })),
    ...(await fc.sample(mixes, { seed: 14, numRuns: mixCount })),
  ]
}

function hasSessions(context, filter) {
  try {
    return exportSessions(context, { ...filter, limit: 1, offset: 0 }).total > 0
  } catch (error) {
    if (String(error).includes('Swap them')) return false
    throw error
  }
}
