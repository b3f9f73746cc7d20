/** The hook, the status line, the terminal and the pages give one session the same advice and the same limit. */
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { expect, onTestFinished, test } from 'vitest'
import { serveTidemark } from '../support/tidemark.ts'
import { EDIT, HOOK, liveSession, put, STOP, workToCommit } from './session.ts'

const MINUTE_MS = 60_000
const STATUS_LINE = [HOOK, 'statusline']
const LARGE = { context_window: { context_window_size: 1_000_000 } }
const SONNET = { model: 'claude-sonnet-5-6', clientVersion: '2.1.358' }

async function pagesOf({ home, dataDir, transcript }: ReturnType<typeof liveSession>) {
  transcript.write(home)
  const server = await serveTidemark(home, ['--data-dir', dataDir])
  onTestFinished(() => server.stop())
  const path = `/api/internal/sessions/claude-code/${transcript.sessionId}`
  await expect
    .poll(async () => (await server.get('/api/internal/status')).progress.phase, { timeout: 30_000 })
    .toBe('idle')
  return async () => {
    const advice = await server.get(`${path}/advice`)
    const [watched] = (await server.get('/api/internal/advisor')).live
    return {
      verdicts: [advice.verdict, watched.verdict],
      limits: [
        advice.ceilingTokens,
        watched.ceilingTokens,
        (await server.get(path)).lanes[0].limits.thresholdTokens,
        (await server.get(`${path}/choice`)).thresholdTokens,
      ],
    }
  }
}

const everywhere = (verdict: string, limitTokens: number) => ({
  verdicts: Array(2).fill(verdict),
  limits: Array(4).fill(limitTokens),
})

test('after 40 edits and a commit, at 93k, everything says to compact now', async () => {
  const live = liveSession()
  const { home, project, transcript, call, shown, tidemark } = live
  // A round that overshot the threshold does not move it.
  new ClaudeTranscript({ seed: 2, cwd: project })
    .prompt('Go.')
    .reply()
    .compact({ reportedPreTokens: 174_000 })
    .reply()
    .write(home)
  workToCommit(transcript)
  transcript.reply({ contextTokens: 93_000 })
  await call(EDIT)
  expect((await shown(STOP)).split('\n')).toEqual([
    'Tidemark: Compact now.',
    // A round leaves the baseline of about 20k, and 11k more.
    expect.stringMatching(
      /^A commit succeeded, at 93k of ~167k tokens\. Compacting frees ~6[12](\.\d)?k tokens\.$/,
    ),
    'Run /compact',
  ])
  expect(await call({}, STATUS_LINE)).toMatch(/^context 93k of ~167k .* compact now\n/)
  expect((await tidemark('advisor', '--session', transcript.sessionId)).stdout).toMatch(
    /^Compact now[^]*~167k/,
  )
  expect(await (await pagesOf(live))()).toEqual(everywhere('compact now', 167_000))
})

test('a window saved in mid-session outranks the rounds before it', async () => {
  const live = liveSession(SONNET)
  live.transcript.prompt('Go.').reply({ contextTokens: 368_000 }).compact().reply({ contextTokens: 190_000 })
  expect(await live.call(LARGE, STATUS_LINE)).toMatch(/^context 190k of ~367k .* carry on/)
  const pages = await pagesOf(live)
  expect(await pages()).toEqual(everywhere('carry on', 367_000))

  put(join(live.home, '.claude/settings.json'), {
    modelSettings: { [SONNET.model]: { autoCompactWindow: 250_000 } },
  })
  expect(await live.call(LARGE, STATUS_LINE)).toMatch(/^context 190k of ~217k .* compact at the next pause/)
  expect(await pages()).toEqual(everywhere('compact at the next pause', 217_000))
})

test("the pages go by the client's variables, which only the hook is given", async () => {
  const live = liveSession({ ...SONNET, variables: { CLAUDE_CODE_AUTO_COMPACT_WINDOW: '300000' } })
  live.transcript.prompt('Go.').reply({ contextTokens: 50_000 })
  expect(await live.call(LARGE, STATUS_LINE)).toContain('of ~267k')
  expect(await (await pagesOf(live))()).toEqual(everywhere('carry on', 267_000))
})

test("an unknown model's limit is learnt from the user's rounds, but not from idle ones", async () => {
  const options = { ...SONNET, model: 'claude-opus-7' }
  const live = liveSession({ ...options, ageMs: 56 * MINUTE_MS })
  const past = (seed: number, contextTokens: number) =>
    new ClaudeTranscript({ ...options, seed }).prompt('Go.').reply({ contextTokens })
  past(2, 500_000).compact({ reportedPreTokens: 502_000 }).reply().write(live.home)
  past(3, 230_000)
    .wait(54 * MINUTE_MS)
    .compact()
    .reply()
    .write(live.home)
  live.transcript
    .prompt('Go.')
    .reply({ contextTokens: 210_000 })
    .wait(54 * MINUTE_MS)
    .compact()
  live.transcript.reply({ contextTokens: 50_000 })
  expect(await live.call(LARGE, STATUS_LINE)).toContain('50k of ~1M')
  expect(await (await pagesOf(live))()).toEqual(everywhere('carry on', 502_000))
  expect(await live.call(LARGE, STATUS_LINE)).toContain('50k of ~502k')
})

test("a change of model leaves the other model's rounds behind", async () => {
  const live = liveSession({ ...SONNET, model: 'claude-haiku-4-5' })
  live.transcript.prompt('Go.').reply({ contextTokens: 168_000 }).compact().reply()
  live.transcript.switchModel(SONNET.model).reply({ contextTokens: 60_000 })
  expect(await live.call({}, STATUS_LINE)).toContain('60k of ~367k')
  expect(await (await pagesOf(live))()).toEqual(everywhere('carry on', 367_000))
})

test('the status line knows the limit before the first reply, and drops the old context after a round', async () => {
  const { transcript, call } = liveSession(SONNET)
  const told = { ...LARGE, model: { id: SONNET.model }, version: SONNET.clientVersion }
  expect(await call(told, STATUS_LINE)).toMatch(/^context – of ~367k/)
  transcript.prompt('Go.').reply({ contextTokens: 150_000 }).compact({ trigger: 'manual' })
  const context_window = { ...LARGE.context_window, total_input_tokens: 150_000, current_usage: {} }
  expect(await call({ ...told, context_window }, STATUS_LINE)).toMatch(/^context – of ~367k · 1 compaction/)
})
