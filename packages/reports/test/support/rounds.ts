/** Sessions whose every request is written out. A million tokens cost $5 fresh, $0.50 read, $10 written and $25 out. */
import { ClaudeTranscript } from '@tidemark/simulator'

export const HOUR_MS = 3_600_000
/** One input token. */
export const UNIT_USD = 5 / 1e6

export const used = (cacheReadTokens: number, cacheWriteTokens: number) => ({
  usage: { cacheReadTokens, cacheWriteTokens },
})

export const session = (options: ConstructorParameters<typeof ClaudeTranscript>[0] = {}) =>
  new ClaudeTranscript({ model: 'claude-opus-4-6', cacheTtl: '1h', ...options }).prompt('Go.')

/** The client's opening and closing paragraphs take the rest of the 12,500 characters. */
const SUMMARY = 'x'.repeat(12_500 - 170)

/** From 162k to 52k, with a file of 6,000 tokens read again in time for the third request. */
export function workedRound({
  requestCount = 30,
  idleMs = 0,
  model = 'claude-opus-4-6',
  isManual = false,
} = {}) {
  const content = 'y'.repeat(15_000)
  const transcript = session({ model })
    .reply(used(0, 40_000))
    .read('a.ts', { content, ...used(40_000, 0) })
    .reply(used(40_000, 120_000))
    .wait(idleMs)
    .compact({ reportedPreTokens: 162_000, summary: SUMMARY, trigger: isManual ? 'manual' : 'auto' })
  const steps = [
    () => transcript.reply({ text: '.', ...used(25_000, 27_000) }),
    () => transcript.read('a.ts', { content, usage: { cacheReadTokens: 52_000, outputTokens: 100 } }),
    () => transcript.reply(used(52_000, 6100)),
  ]
  for (let index = 0; index < requestCount; index++)
    (steps[index] ?? (() => transcript.reply(used(58_100, 0))))()
  return transcript
}
