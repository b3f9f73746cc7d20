/** The reads that a round's bill pays for. Nothing else may charge them. */
import type { FileRead, FileUse } from '../outcomes/index.ts'
import type { Lane, Round } from '../sessions/index.ts'

/**
 * By round: the agent's first read, after it, of each file that was read or edited in the segment before.
 * A file that the client puts back is part of the context after the round, so the rebuild has paid for it.
 */
export function findReacquired({ entries, rounds }: Lane, uses: FileUse[]): Map<Round, FileRead[]> {
  let passedCount = 0
  const segmentOf = new Map(
    entries.map((entry) => [entry, entry.type === 'round' ? ++passedCount : passedCount]),
  )
  const reacquired = new Map(rounds.map((round): [Round, FileRead[]] => [round, []]))
  const known = rounds.map(() => new Set<string>())
  for (const use of uses) {
    const segment = segmentOf.get(use.item) ?? 0
    known[segment]?.add(use.path)
    const round = rounds[segment - 1]
    const isAgentsRead = use.kind === 'read' && use.item.kind === 'call'
    if (round && isAgentsRead && known[segment - 1]?.delete(use.path)) reacquired.get(round)?.push(use)
  }
  return reacquired
}
