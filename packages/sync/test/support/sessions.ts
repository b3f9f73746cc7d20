import { ClaudeTranscript } from '@tidemark/simulator'

/** A session with a round, which shares nothing with that of another day. */
export const sessionOn = (day: number, options = {}) =>
  new ClaudeTranscript({ startAtMs: Date.UTC(2026, 2, day, 12), ...options })
    .prompt(`Work of day ${day}`)
    .read('src/cart.ts')
    .compact()
    .shell('git commit -am Tax', { output: '[main 1a2b3c4] Tax' })
    .reply()

export const truthOf = (...transcripts: ClaudeTranscript[]) => ClaudeTranscript.truthOf(transcripts).totals
