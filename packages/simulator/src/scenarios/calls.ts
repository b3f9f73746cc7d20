/** Sessions scripted call by call, for the fair view, the knee and live advice. */
import { ClaudeTranscript } from '../claude-code/transcript.ts'

type Script = {
  /** Counted from 1 March 2026. Sessions of one home need a day each. */
  day: number
  cwd?: string
  startAtMs?: number
  model?: string
  calls?: number
  /** Call indexes. A round comes before its call. */
  rounds?: number[]
  errors?: number[]
  commits?: number[]
  /** Reads of the file that the first call then reads. */
  rereads?: number[]
  context?: (call: number) => number
}

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from }, (_, index) => from + index)

export function scripted(script: Script): ClaudeTranscript {
  const { day, cwd = '/home/demo/orchard', model, calls = 50, context = () => 150_000 } = script
  const { rounds = [], errors = [], commits = [], rereads = [] } = script
  const startAtMs = script.startAtMs ?? Date.UTC(2026, 2, 1 + day, 15)
  const transcript = new ClaudeTranscript({ cwd, model, startAtMs }).prompt(`Work of day ${day}`)
  for (const call of range(0, calls)) {
    if (rounds.includes(call)) transcript.compact()
    const contextTokens = context(call)
    if (rereads.includes(call) || (call === 0 && rereads.length > 0))
      transcript.read('notes.md', { contextTokens })
    else if (commits.includes(call)) {
      transcript.shell('git commit -am Notes', { output: '[main 1a2b3c4] Notes', contextTokens })
    } else transcript.shell('ls', { exitCode: errors.includes(call) ? 1 : 0, contextTokens })
  }
  return transcript
}

/** Each round has 1 error before and 3 or 5 after, and the three controls none before and 0, 1 and 2 after. */
export const worseAfterRounds = (compactedCount = 8): ClaudeTranscript[] => [
  ...range(0, compactedCount).map((day) =>
    scripted({ day, rounds: [30], errors: [10, ...range(30, day % 2 ? 33 : 35)] }),
  ),
  ...range(0, 3).map((index) =>
    scripted({ day: 20 + index, cwd: '/home/demo/lighthouse', errors: range(45, 45 + index) }),
  ),
]

/** Sixteen sessions with 1 or 2 errors in 20 calls at 70k tokens, then 6 in 20 at 90k. */
export const slippingAt80k = (): ClaudeTranscript[] =>
  range(0, 16).map((index) =>
    scripted({
      day: 30 + index,
      context: (call) => (call < 30 ? 70_000 : 90_000),
      errors: [...range(10, 11 + (index % 2)), ...range(30, 36)],
    }),
  )
