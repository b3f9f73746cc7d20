/** A dashboard's reader stays open while sessions change. */
import { ClaudeTranscript } from '@tidemark/simulator'
import { closeStore, openForReading } from '@tidemark/store/database'
import { querySessions } from '@tidemark/store/queries'
import { forget, openForWriting } from '@tidemark/store/upkeep'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { facets } from '../src/facets.ts'
import { exportSessions } from '../src/sessions.ts'
import { exportTotals } from '../src/totals.ts'
import { ALL, contextOf } from './support/context.ts'

const [OPUS, HAIKU] = ['claude-opus-4-6', 'claude-haiku-4-5']
const START_MS = Date.UTC(2026, 2, 1)

function sessionIn(cwd, seed, startHour = 0) {
  return new ClaudeTranscript({ seed, cwd, startAtMs: START_MS + startHour * 3_600_000 }).prompt('Go')
}

function forgetSession({ scratch }, { sessionId }) {
  const writer = openForWriting(scratch.options)
  forget(writer, { sessions: [{ agent: 'claude-code', sessionId }], projectKeys: [] })
  closeStore(writer)
}

function withFreshReader(context, work) {
  const store = openForReading(context.scratch.options)
  try {
    return work({ ...context, store })
  } finally {
    closeStore(store)
  }
}

test('the filters follow a session that grows, one that is new and one that is forgotten', async () => {
  const first = sessionIn('c:\\work\\shop', 1).switchModel(OPUS).reply()
  const context = await contextOf([first])
  const { scratch } = context
  expect(facets(context).models).toEqual([{ model: OPUS, requestCount: 1 }])

  first.switchModel(OPUS).reply().write(scratch.home)
  const second = sessionIn('C:\\Work\\Shop', 2).switchModel(HAIKU).reply().write(scratch.home)
  await scratch.index()
  expect(facets(context)).toMatchObject({
    sessionCount: 2,
    projects: [{ project: 'C:\\Work\\Shop', sessionCount: 2 }],
    models: [
      { model: OPUS, requestCount: 2 },
      { model: HAIKU, requestCount: 1 },
    ],
  })

  forgetSession(context, second)
  await scratch.index()
  expect(facets(context)).toMatchObject({
    sessionCount: 1,
    projects: [{ project: 'c:\\work\\shop', sessionCount: 1 }],
    models: [{ model: OPUS, requestCount: 2 }],
  })
})

test('a session that is asked for alone has its folder spelt as in the lists', async () => {
  const context = await contextOf([
    sessionIn('c:\\work\\shop', 1).reply(),
    sessionIn('C:\\Work\\Shop', 2, 1).reply(),
  ])
  const [{ key }] = querySessions(context.store, {})
  const alone = withFreshReader(context, ({ store }) => querySessions(store, { sessionKeys: [key] }))
  expect(alone).toMatchObject([{ key, project: 'C:\\Work\\Shop' }])
})

const steps = fc.array(
  fc.record({
    action: fc.constantFrom('start', 'start', 'grow', 'grow', 'fork', 'forget'),
    pick: fc.nat(20),
    cwd: fc.constantFrom('c:\\shop', 'C:\\Shop', '/work/api'),
    model: fc.constantFrom(OPUS, HAIKU),
  }),
  { minLength: 5, maxLength: 8 },
)

const answersOf = (context) => [
  facets(context),
  exportSessions(context, ALL),
  exportTotals(context, { model: 'haiku' }),
]

test('after any changes it answers as a reader that has just opened the index', async () => {
  await fc.assert(
    fc.asyncProperty(steps, async (planned) => {
      const context = await contextOf([])
      const written = []
      for (const [index, { action, pick, cwd, model }] of planned.entries()) {
        const chosen = written[pick % written.length]
        if (!chosen || action === 'start')
          written.push(sessionIn(cwd, index, pick).switchModel(model).reply())
        else if (action === 'fork') written.push(chosen.fork().prompt('Again').switchModel(model).reply())
        else if (action === 'grow') chosen.switchModel(model).reply()
        else forgetSession(context, chosen)
        for (const transcript of written) transcript.write(context.scratch.home)
        await context.scratch.index()
        expect(answersOf(context)).toEqual(withFreshReader(context, answersOf))
      }
    }),
    { seed: 1, numRuns: 12, endOnFailure: true },
  )
})
