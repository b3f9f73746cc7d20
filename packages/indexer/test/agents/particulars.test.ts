/** What only pi, Gemini CLI, Copilot CLI or Qwen Code does. */
import { join } from 'node:path'
import { countUnmetered } from '@tidemark/analysis/sessions'
import { writeSession } from '@tidemark/simulator/agents/all'
import { copilot, countsOf, oldCopilot } from '@tidemark/simulator/agents/copilot'
import { gemini, oldGemini } from '@tidemark/simulator/agents/gemini'
import { oldPi, pi } from '@tidemark/simulator/agents/pi'
import { qwen, telemetry } from '@tidemark/simulator/agents/qwen'
import {
  CWD,
  FORK,
  FORK_ID,
  FORK_STEPS,
  ORIGINAL,
  SESSION_ID,
  STORY,
  WORDS,
} from '@tidemark/simulator/agents/story'
import { toLines, writeFile } from '@tidemark/simulator/files'
import { readerFor } from '@tidemark/transcripts'
import { describe, expect, test } from 'vitest'
import { answersOf, scratchHome, sessionOf } from '../support/scratch-home.ts'
import { indexed, itemsOf, keptItems, totalsOf } from './answers.ts'
import { loadFiles } from '../support/file-rows.ts'

const told = (writer) => indexed((home) => writeSession(writer, home, ORIGINAL))
const written = (writer, records) =>
  indexed((home) => writeFile(join(home, writer.path(SESSION_ID)), toLines(records)))
const recordsOf = (writer, telling = ORIGINAL) => writer.records(telling)

describe('pi', () => {
  test('the same times under new ids are another session, and under the same ids a copy', async () => {
    const [header, ...entries] = recordsOf(pi)
    const opened = [{ type: 'model_change', id: 'model', timestamp: header.timestamp }, ...entries]
    const outputWith = async (suffix) => {
      const others = opened.map((entry) => ({ ...entry, id: entry.id + suffix }))
      const store = await indexed((home) => {
        writeFile(join(home, pi.path(SESSION_ID)), toLines([header, ...opened]))
        writeFile(join(home, pi.path(FORK_ID)), toLines([{ ...header, id: FORK_ID }, ...others]))
      })
      return [totalsOf(store).output, answersOf(store).rounds.length]
    }
    expect([await outputWith('new'), await outputWith('')]).toEqual([
      [3360, 2],
      [1680, 1],
    ])
  })

  test.each([pi, oldPi])('$name keeps the entries from the one that the round names', async (writer) => {
    expect(keptItems(await told(writer), SESSION_ID, 'pi')).toMatchObject([
      { text: 'node --test' },
      { status: 'ok' },
      { text: WORDS.reply },
    ])
  })

  test('a format 1 file that pi rewrites with ids still counts once', async () => {
    const scratch = scratchHome()
    writeSession(oldPi, scratch.home, ORIGINAL)
    await scratch.index()
    writeSession(pi, scratch.home, ORIGINAL)
    expect(answersOf(await scratch.index())).toMatchObject({ requests: { length: 8 }, rounds: { length: 1 } })
  })
})

describe('Gemini CLI', () => {
  const [chatHeader] = recordsOf(gemini)
  const reply = (tokens) => ({ id: 'reply', type: 'gemini', model: 'gemini-2.5-pro', content: 'So.', tokens })

  test("only chats are opened in the client's own folder", async () => {
    const store = await indexed((home) => {
      writeSession(gemini, home, ORIGINAL)
      for (const name of ['logs/session-1.jsonl', 'session-2.json', 'tool-outputs/chats/a/b.json'])
        writeFile(join(home, '.gemini/tmp/orchard', name), '{}\n')
    })
    expect(loadFiles(store).map(({ path }) => path)).toEqual([expect.stringContaining('session-2026')])
  })

  test.each([
    [{ input: 1500, cached: 0, output: 90 }, 1500],
    [{ input: 1000, cached: 600, output: 10 }, 400],
    [{ input: 700, cached: 0, output: 10 }, 700],
  ])("a message's last tokens count, whenever they arrive: %o", async (last, input) => {
    const records = [chatHeader, reply({ input: 1000, output: 50 }), reply(last), reply(null)]
    const scratch = scratchHome()
    scratch.write(gemini.path(SESSION_ID), toLines(records.slice(0, 2)))
    await scratch.index()
    scratch.write(gemini.path(SESSION_ID), toLines(records))
    for (const store of [await scratch.index(), await written(gemini, records)]) {
      expect(totalsOf(store)).toEqual({ ...last, input })
      expect(sessionOf(store, SESSION_ID, 'gemini').lanes[0]?.requests).toMatchObject([
        { contextTokens: last.input },
      ])
    }
  })

  test.each(['Why is <state_snapshot> in my log?', 'Explain <state_snapshot>pears</state_snapshot>'])(
    'a prompt is no round: %s',
    async (text) => {
      const scratch = scratchHome()
      const prompt = { id: 'prompt', type: 'user', content: [{ text }] }
      const path = scratch.write(
        gemini.path(SESSION_ID),
        toLines([chatHeader, prompt, reply(null), reply({ input: 9 })]),
      )
      const store = await scratch.index()
      const items = itemsOf(store, SESSION_ID, 'gemini')
      expect([answersOf(store).rounds, items]).toMatchObject([
        [],
        [{ kind: 'prompt', text }, { kind: 'reply' }],
      ])
      expect(readerFor('gemini').readAt(path, items[0]?.locator ?? '')).toMatchObject([{ text }])
    },
  )

  test('the kept messages point to their originals', async () => {
    const kept = keptItems(await told(gemini), SESSION_ID, 'gemini')
    expect([kept.length, kept[0]?.text, kept.at(-1)?.text]).toEqual([10, WORDS.firstPrompt, WORDS.reply])
  })

  test('a document that was resumed as lines counts once, in the project that its marker names', async () => {
    const store = await indexed((home) => {
      writeFile(join(home, '.gemini/tmp/orchard/.project_root'), `${CWD}\n`)
      writeSession(oldGemini, home, { ...ORIGINAL, steps: STORY.slice(0, 6) })
      writeSession(gemini, home, ORIGINAL)
    })
    expect(answersOf(store).sessions).toMatchObject([{ project: CWD, requestCount: 7, roundCount: 1 }])
  })

  test("a subagent's chat is a lane of the session that its folder names", async () => {
    const [header, ...messages] = recordsOf(gemini, { sessionId: FORK_ID, steps: FORK_STEPS })
    const store = await indexed((home) => {
      writeSession(gemini, home, ORIGINAL)
      writeFile(
        join(home, `.gemini/tmp/orchard/chats/${SESSION_ID}/${FORK_ID}.jsonl`),
        toLines([{ ...header, kind: 'subagent' }, ...messages]),
      )
    })
    expect(sessionOf(store, SESSION_ID, 'gemini').lanes.map(({ lane }) => lane)).toEqual(['main', FORK_ID])
  })
})

describe('Copilot CLI', () => {
  const usage = (input, agentId?) => ({
    type: 'session.usage_record',
    id: `usage-${input}`,
    agentId,
    data: { usage: countsOf({ input, cached: 0, output: 1 }) },
  })

  test('a background round is measured from before its start, and a subagent has its own lane', async () => {
    const store = await written(copilot, [
      usage(60_000),
      { type: 'session.compaction_start', data: {} },
      usage(61_000),
      usage(300, 'helper'),
      { type: 'session.compaction_complete', id: 'round', data: { success: true } },
      usage(9000),
    ])
    expect(sessionOf(store, SESSION_ID, 'copilot').lanes).toMatchObject([
      { rounds: [{ before: { contextTokens: 60_000 }, after: { contextTokens: 9000 }, trigger: 'unknown' }] },
      { lane: 'helper', requests: [{ contextTokens: 300 }] },
    ])
  })

  test('a failed attempt is billed, and is no round', async () => {
    const data = { success: false, compactionTokensUsed: countsOf({ input: 70, cached: 0, output: 7 }) }
    const store = await written(copilot, [{ type: 'session.compaction_complete', id: 'round', data }])
    expect([totalsOf(store), answersOf(store).rounds]).toEqual([{ input: 70, output: 7, cached: 0 }, []])
  })

  test('the last total counts, unless one fell: then every model started again', async () => {
    const shutdown = (id, ...inputs) => ({
      type: 'session.shutdown',
      id,
      data: {
        modelMetrics: Object.fromEntries(
          inputs.map((inputTokens, index) => [`model-${index}`, { usage: { inputTokens } }]),
        ),
      },
    })
    const inputAfter = async (...inputs) =>
      totalsOf(await written(oldCopilot, [shutdown('first', 100, 20), shutdown('last', ...inputs)])).input
    expect([await inputAfter(150, 30), await inputAfter(50, 30)]).toEqual([180, 200])
  })

  test('input is unknown for the requests since the last total', async () => {
    const unmeteredIn = (store) => countUnmetered(sessionOf(store, SESSION_ID, 'copilot').billedRequests)
    const unfinished = await written(oldCopilot, recordsOf(oldCopilot).slice(0, -1))
    expect(totalsOf(unfinished)).toEqual({ input: 100_500, output: 1680, cached: 99_000 })
    expect([unmeteredIn(unfinished), unmeteredIn(await told(oldCopilot))]).toEqual([2, 0])
  })
})

describe('Qwen Code', () => {
  const TOTALS = { input: 108_500, output: 1680, cached: 106_000 }
  const withoutTelemetry = (records) => records.filter(({ subtype }) => subtype !== 'ui_telemetry')
  const besideOriginal = (path, records) =>
    indexed((home) => {
      writeSession(qwen, home, ORIGINAL)
      writeFile(join(home, path), toLines(records))
    })

  test('a subagent without telemetry has its contexts, and its cost is unknown', async () => {
    const store = await besideOriginal(
      `.qwen/projects/-work-orchard/subagents/${SESSION_ID}/agent-fern.jsonl`,
      withoutTelemetry(recordsOf(qwen, { sessionId: SESSION_ID, steps: FORK_STEPS })),
    )
    const { lanes, billedRequests } = sessionOf(store, SESSION_ID, 'qwen')
    expect(lanes[1]).toMatchObject({ lane: 'fern', requests: [{ contextTokens: 8500 }] })
    expect([totalsOf(store), countUnmetered(billedRequests)]).toEqual([TOTALS, 1])
  })

  test('a reply of the conversation itself is billed without telemetry', async () => {
    const store = await written(qwen, withoutTelemetry(recordsOf(qwen)))
    // The story's seven replies. Only telemetry records its summarising call.
    expect(totalsOf(store)).toEqual({ input: 58_000, output: 980, cached: 106_000 })
  })

  test('a fork that leaves the telemetry behind inherits its requests', async () => {
    const store = await besideOriginal(
      qwen.path(FORK_ID),
      withoutTelemetry(recordsOf(qwen, { ...FORK, steps: [] })),
    )
    const { lanes, billedRequests } = sessionOf(store, FORK_ID, 'qwen')
    expect([totalsOf(store), lanes[0]?.requests.length, billedRequests]).toEqual([TOTALS, 7, []])
  })

  test.each([2, 3])(
    'telemetry that comes after its reply, as record %i, is the same request',
    async (index) => {
      const records = recordsOf(qwen)
      const store = await written(qwen, records.toSpliced(1, 1).toSpliced(index, 0, records[1]))
      const { lanes, billedRequests } = sessionOf(store, SESSION_ID, 'qwen')
      expect([totalsOf(store), lanes[0]?.requests.length, countUnmetered(billedRequests)]).toEqual([
        TOTALS,
        7,
        0,
      ])
    },
  )

  test('a retry with the same context is billed too', async () => {
    const records = recordsOf(qwen)
    const store = await written(qwen, records.toSpliced(1, 0, { ...records[1], uuid: 'retry' }))
    expect(totalsOf(store).input).toBe(TOTALS.input + 9000)
  })

  test('a call before the last reply did not write the summary', async () => {
    const side = { ...telemetry({ input: 400, cached: 0, output: 4 }), uuid: 'side' }
    const records = recordsOf(qwen).filter(({ uuid }) => uuid !== 'step-6.0')
    const store = await written(qwen, records.toSpliced(3, 0, side))
    expect(sessionOf(store, SESSION_ID, 'qwen').lanes[0]?.rounds).toMatchObject([{ summarisingCalls: [] }])
  })

  test('a call with no reply is billed, but is no part of the context', async () => {
    const side = { ...telemetry({ input: 400, cached: 0, output: 4 }), uuid: 'side' }
    const store = await written(qwen, recordsOf(qwen).toSpliced(2, 0, side))
    expect(totalsOf(store).input).toBe(108_900)
    expect(sessionOf(store, SESSION_ID, 'qwen').lanes[0]?.requests).toHaveLength(7)
  })

  test('a round says what it kept and which file it read again', async () => {
    const store = await told(qwen)
    expect(keptItems(store, SESSION_ID, 'qwen')).toMatchObject([{ text: WORDS.firstPrompt }])
    expect(itemsOf(store, SESSION_ID, 'qwen').filter(({ kind }) => kind === 'file')).toMatchObject([
      { path: `${CWD}/quince.js` },
    ])
  })
})
