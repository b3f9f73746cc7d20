/** What every reader must do, checked on every version of every format through the real indexer. */
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { CWD, FORK, FORK_ID, ORIGINAL, SESSION_ID, WORDS } from '@tidemark/simulator/agents/story'
import { sessionIdIn } from '@tidemark/simulator/agents/writer'
import { toLines, writeFile } from '@tidemark/simulator/files'
import { loadFile } from '@tidemark/store/sightings'
import { READERS, readerFor } from '@tidemark/transcripts'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { answersOf, scratchHome, sessionOf } from '../support/scratch-home.ts'
import { indexed, itemsOf, totalsOf } from './answers.ts'
import { loadFiles } from '../support/file-rows.ts'

test('every reader has a writer', () => {
  expect(new Set(WRITERS.map(({ agent }) => agent))).toEqual(new Set(READERS.map(({ agent }) => agent)))
})

describe.each(WRITERS)('$name', (writer) => {
  const { agent, lacks = [] } = writer
  const reader = readerFor(agent)
  const sessionId = sessionIdIn(writer, SESSION_ID)
  const tellings = lacks.includes('forks') ? [ORIGINAL] : [ORIGINAL, FORK]
  // The story's seven requests, and then its summarising call.
  const [input, output] = lacks.includes('summarisingCall') ? [58_000, 980] : [108_500, 1680]
  const totals = { input, output, cached: 106_000 }
  const told = () => indexed((home) => writeSession(writer, home, ORIGINAL))

  test('counts each token once, and measures the round', async () => {
    const store = await told()
    const { lanes, billedRequests } = sessionOf(store, sessionId, agent)
    expect(totalsOf(store)).toEqual(totals)
    expect(billedRequests.filter(({ purpose }) => purpose === 'ordinary')).toHaveLength(7)
    expect(loadFiles(store)).toMatchObject([{ error: null, tally: { skips: [], unknownTypes: [] } }])
    const contexts = lacks.includes('contexts') ? [] : [9000, 20_000, 30_000, 40_000, 50_000, 7000, 8000]
    expect(lanes[0]?.requests.map(({ contextTokens }) => contextTokens)).toEqual(contexts)
    expect(
      lanes[0]?.rounds.map(({ before, after, summary, summarisingCalls, trigger }) => ({
        contexts: [before?.contextTokens, after?.contextTokens],
        summary,
        callCount: summarisingCalls.length,
        trigger,
      })),
    ).toEqual(
      lacks.includes('rounds')
        ? []
        : [
            {
              contexts: [contexts[4], contexts[5]],
              summary: expect.stringContaining(WORDS.summary),
              callCount: lacks.includes('summarisingCall') ? 0 : 1,
              trigger: reader.supplies.trigger.level === 'no' ? 'unknown' : 'auto',
            },
          ],
    )
  })

  test('gives each item once, after the request that wrote it, and the outcome follows', async () => {
    const store = await told()
    const items = itemsOf(store, sessionId, agent).filter(({ kind }) => kind !== 'file')
    const after = (requestCount) => (lacks.includes('contexts') ? 0 : requestCount)
    const use = (requestCount, tool, call, result = {}) => [
      { kind: 'call', tool, requestsBefore: after(requestCount), ...call },
      { kind: 'result', tool, status: 'ok', requestsBefore: after(requestCount), ...result },
    ]
    const path = `${CWD}/quince.js`
    expect(items).toMatchObject([
      { kind: 'prompt', text: WORDS.firstPrompt, requestsBefore: 0 },
      ...use(
        1,
        'shell',
        { text: 'node --test' },
        { status: 'error', detail: { exitCode: 1 }, text: expect.stringContaining('fail 1') },
      ),
      ...use(
        2,
        'read',
        { path },
        { text: null, detail: { range: { startLine: 1, lineCount: 3, totalLines: 3 } } },
      ),
      ...use(3, 'edit', { path }),
      ...use(4, 'shell', { text: 'node --test' }),
      { kind: 'reply', text: WORDS.reply, requestsBefore: after(5) },
      { kind: 'prompt', text: WORDS.secondPrompt, requestsBefore: after(5) },
      ...use(6, 'shell', { text: 'git commit -am Prune' }),
      { kind: 'reply', text: 'Recorded.', requestsBefore: after(7) },
    ])
    expect(answersOf(store).sessions).toMatchObject([{ outcome: 'committed' }])
  })

  test('reads the text of any item again from its locator', async () => {
    const path = writeSession(writer, scratchHome().home, ORIGINAL)
    const items = reader.read(path, null, Infinity).events.filter((event) => event.type === 'item')
    expect(items.length).toBeGreaterThanOrEqual(14)
    for (const { locator, recordId, part, text } of items) {
      expect(reader.readAt(path, locator)).toContainEqual(expect.objectContaining({ recordId, part, text }))
    }
  })

  test('is recognised by its content, by no other reader', async () => {
    const scratch = scratchHome()
    const path = writeSession(writer, join(scratch.home, 'copy'), ORIGINAL)
    expect(READERS.filter((candidate) => candidate.recognises(path))).toEqual([reader])
    scratch.options.sources = [{ path: join(scratch.home, 'copy'), agent: null, origin: 'default' }]
    expect(answersOf(await scratch.index())).toEqual(answersOf(await told()))
  })

  test("flags a newer client's record, and reads the rest", async () => {
    const store = await indexed((home) => writeSession(writer, home, ORIGINAL, true))
    expect(totalsOf(store)).toEqual(totals)
    expect(loadFiles(store)[0]?.tally?.unknownTypes).toEqual([[expect.stringContaining('hologram'), 1]])
  })

  test('keeps a small cursor with none of the text, wherever a reading stops', () => {
    const path = writeSession(writer, scratchHome().home, ORIGINAL)
    let reading = reader.read(path, null, 1)
    for (let isDone = false; !isDone; reading = reader.read(path, reading.cursor, 1)) {
      expect(reading.cursor).not.toMatch(/quince|medlar|pruning|bark|node --test|Orchard work/i)
      expect(reading.cursor.length).toBeLessThan(2000)
      isDone = !reading.hasMore
    }
  })

  test.skipIf(lacks.includes('forks'))('bills a fork for its own request only', async () => {
    const store = await indexed((home) => tellings.forEach((telling) => writeSession(writer, home, telling)))
    const forkId = sessionIdIn(writer, FORK_ID)
    expect(totalsOf(store)).toEqual({ input: input + 500, output: output + 180, cached: 114_000 })
    expect(answersOf(store).rounds).toHaveLength(1)
    expect(sessionOf(store, forkId, agent).billedRequests).toMatchObject([{ contextTokens: 8500 }])
    const ownItems = itemsOf(store, forkId, agent).filter(({ isInherited }) => !isInherited)
    expect(ownItems.map(({ text }) => text)).toEqual([WORDS.secondPrompt, 'Already done.'])
  })

  test('gives the same answers in any order, in any chunks, with restarts between', async () => {
    const expected = answersOf(
      await indexed((home) => tellings.forEach((telling) => writeSession(writer, home, telling))),
    )
    const plans = fc.array(fc.record({ choice: fc.nat(), percent: fc.integer({ min: 1, max: 45 }) }), {
      minLength: 5,
      maxLength: 9,
    })
    const property = fc.asyncProperty(plans, async (plan) => {
      const scratch = scratchHome()
      const growing = tellings.map((telling) => ({ telling, share: 0, writtenBytes: 0 }))
      const grow = (file, percent) => {
        const { telling } = file
        file.share = Math.min(1, file.share + percent / 100)
        if (writer.write) {
          const steps = telling.steps.slice(0, Math.ceil(file.share * telling.steps.length))
          return writer.write(scratch.home, { ...telling, steps })
        }
        const path = join(scratch.home, writer.path(telling.sessionId))
        const bytes = Buffer.from(toLines(writer.records(telling)))
        const end = Math.ceil(file.share * bytes.length)
        if (!existsSync(path)) writeFile(path, '')
        if (end > file.writtenBytes) appendFileSync(path, bytes.subarray(file.writtenBytes, end))
        file.writtenBytes = end
      }
      for (const { choice, percent } of plan) {
        grow(growing[choice % growing.length], percent)
        await scratch.index()
      }
      for (const file of growing) grow(file, 100)
      expect(answersOf(await scratch.index())).toEqual(expected)
    })
    await fc.assert(property, { seed: 7, numRuns: 4, endOnFailure: true })
  })

  const isText = !writer.path(SESSION_ID).endsWith('.db')
  const withoutSizes = (store) => ({ ...answersOf(store), sessions: null })

  test.runIf(isText)('reads a copy with a byte order mark, CRLF and blank lines alike', async () => {
    const store = await indexed((home) => {
      const path = writeSession(writer, home, ORIGINAL)
      writeFileSync(path, `\uFEFF${readFileSync(path, 'utf8').replaceAll('\n', '\r\n\r\n')}`)
    })
    expect(withoutSizes(store)).toEqual(withoutSizes(await told()))
  })

  test.runIf(isText)('reports a cut-off end, and reads it once it is whole', async () => {
    const scratch = scratchHome()
    const path = writeSession(writer, scratch.home, ORIGINAL)
    const whole = readFileSync(path)
    writeFileSync(path, whole.subarray(0, -9))
    const store = await scratch.index()
    expect(loadFile(store, path)?.tally?.skips).toMatchObject([{ reason: 'unfinished' }])
    appendFileSync(path, whole.subarray(-9))
    await scratch.index()
    expect(loadFile(store, path)?.tally?.skips).toEqual([])
    expect(answersOf(store)).toEqual(answersOf(await told()))
  })

  test.runIf(writer.records)('names a foreign file in its folder, and reads the others', async () => {
    const store = await indexed((home) => {
      writeSession(writer, home, ORIGINAL)
      writeFile(join(home, writer.path(FORK_ID)), toLines([{ level: 30 }, { level: 40 }, { level: 50 }]))
    })
    expect(loadFiles(store).map(({ error }) => error)).toEqual([null, `Not a transcript of ${reader.name}.`])
    expect(totalsOf(store)).toEqual(totals)
  })

  test.runIf(writer.records)('does not throw for any value in any field', async () => {
    const path = join(scratchHome().home, writer.path(SESSION_ID))
    const records = writer.records?.(ORIGINAL) ?? []
    const property = fc.property(fc.nat({ max: 40 }), fc.jsonValue({ maxDepth: 2 }), (every, value) => {
      let fieldCount = 0
      const spoil = (field, original) =>
        field !== '' && ++fieldCount % (every + 20) === 0 ? value : original
      writeFile(path, records.map((record) => `${JSON.stringify(record, spoil)}\n`).join(''))
      expect(reader.read(path, null, Infinity).tally.recordCount).toBe(records.length)
    })
    await fc.assert(property, { seed: 8, numRuns: 40 })
  })

  test('states its limits with a basis, and splits a summary without losing it', () => {
    const evidence = {
      transcriptPath: '',
      cwd: null,
      clientVersion: null,
      model: null,
      recordedWindowTokens: null,
      peakContextTokens: 50_000,
      autoRoundTokens: [],
    }
    const { environment } = scratchHome()
    expect(reader.findLimits(evidence, environment)).toMatchObject({
      windowTokens: null,
      thresholdTokens: null,
      basis: expect.stringMatching(/\w\.$/),
    })
    expect(reader.findLimits({ ...evidence, autoRoundTokens: [50_000] }, environment).thresholdTokens).toBe(
      50_000,
    )
    expect(reader.splitSummary(WORDS.summary)).toEqual([
      { heading: 'Summary', text: WORDS.summary, isWrapper: false },
    ])
  })
})
