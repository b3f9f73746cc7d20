import type { Knowledge } from '../facts/index.ts'
import type { Entry } from './entry.ts'
import { factEntries } from './fact-entries.ts'
import { fileEntries } from './file-entries.ts'
import { goalEntries } from './goal-entries.ts'
import { latestEntries } from './latest-entries.ts'
import { nextEntries } from './next-entries.ts'
import { stateEntries } from './state-entries.ts'

export { findAtRisk, writeFocus } from './at-risk.ts'
export type { Entry } from './entry.ts'

/** Everything that a handoff could say, whatever its budget. */
export function draftHandoff(knowledge: Knowledge, gitBranch: string | null): Entry[] {
  const goals = goalEntries(knowledge)
  const latest = latestEntries(knowledge).filter(({ text }) => text !== `User: ${goals[0]?.text}`)
  const framing = [
    ...goals,
    ...stateEntries(knowledge, gitBranch),
    ...fileEntries(knowledge),
    ...latest,
    ...nextEntries(knowledge),
  ]
  return [...framing, ...factEntries(knowledge, framing)]
}
