/** Runs a simulated transcript through the real reader and the advisor. */
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { resolveSettings } from '@tidemark/config/advisor/resolve'
import { ClaudeTranscript } from '@tidemark/simulator'
import { claudeCode } from '@tidemark/transcripts/claude-code/reader'
import { expect } from 'vitest'
import { type DecisionPoint, decide } from '../src/decide.ts'
import { NO_FIGURES } from '../src/figures.ts'
import { foldEvents } from '../src/fold.ts'
import type { LogEntry } from '../src/log.ts'
import { startWork } from '../src/work.ts'

export const MINUTE_MS = 60_000
export const LIMITS = { windowTokens: 200_000, thresholdTokens: 160_000 }
export const PASSED = { output: 'Tests  4 passed (4)' }
export const FAILED = { output: 'Tests  1 failed | 3 passed (4)', exitCode: 1 }
const CWD = '/work/shop'

export function eventsOf(transcript: ClaudeTranscript) {
  const home = mkdtempSync(join(tmpdir(), 'tidemark-test-'))
  transcript.write(home)
  const { events } = claudeCode.read(join(home, transcript.path), null, Infinity)
  rmSync(home, { recursive: true })
  return events
}

export function contextOf(block: object = {}) {
  const { settings, problems } = resolveSettings([{ file: 'settings.json', key: 'advisor', block }], CWD)
  expect(problems).toEqual([])
  return { settings, cwd: CWD }
}

export function begin(words = 'Add a size to each product.') {
  return new ClaudeTranscript({ cwd: CWD }).prompt(words).reply({ text: 'On it.', contextTokens: 20_000 })
}

export function edit(transcript: ClaudeTranscript, count: number, prefix = 'size') {
  for (let index = 0; index < count; index++) transcript.edit(`${prefix}-${index}.ts`)
  return transcript
}

export const commit = (transcript: ClaudeTranscript) =>
  transcript.shell('git commit -am "Add the sizes"', { output: '[main 1a2b3c4] Add the sizes' })

export const finish = (transcript: ClaudeTranscript, contextTokens = 90_000) =>
  transcript.reply({ text: 'That is all.', contextTokens })

/** A finished turn of this many edits. */
export const turnOf = (count: number, contextTokens?: number) => finish(edit(begin(), count), contextTokens)

/** `notes` is given the time of the transcript's last event. */
export function ask(
  transcript: ClaudeTranscript,
  {
    config = {},
    moment = 'turn-end' as DecisionPoint,
    laterMs = 0,
    notes = (() => []) as (atMs: number) => LogEntry[],
    figures = {},
  } = {},
) {
  const context = contextOf(config)
  const work = foldEvents(startWork(), eventsOf(transcript), context)
  const decision = decide(work, notes(work.lastAtMs), moment, {
    nowMs: work.lastAtMs + laterMs,
    settings: context.settings,
    limits: LIMITS,
    figures: { ...NO_FIGURES, ...figures },
  })
  return { ...decision, said: decision.advice?.kind ?? null, why: decision.quiet.map(({ reason }) => reason) }
}

export const suggestionAt = (atMs: number, contextTokens: number, kind = 'pause') => ({
  type: 'advice',
  atMs,
  kind,
  action: 'compact',
  isHighPriority: false,
  boundary: null,
  count: 0,
  contextTokens,
})
