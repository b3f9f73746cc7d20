import type { Lane, Round, Session } from '../sessions/index.ts'
import { type Attribution, attributeLane } from './attribute.ts'
import { type FileRead, type FileUse, listFileUses } from './file-uses.ts'

/** Which files a lane used, and how much of its context each item took. */
export type LaneReads = {
  fileUses: FileUse[]
  attribution: Attribution
  /** By round: the reads that its bill pays for, which nothing else may charge. */
  reacquired: Map<Round, FileRead[]>
}

/** A round's cost, the causes and the facts all start from these, and finding them parses every shell line. */
const readsByLane = new WeakMap<Lane, LaneReads>()

export function readsOf({ lanes, metadata }: Session, lane: Lane): LaneReads {
  const known = readsByLane.get(lane)
  if (known) return known
  const fileUses = listFileUses(lane, metadata.cwd)
  const attribution = attributeLane(lane, fileUses, lanes)
  const reads = { fileUses, attribution, reacquired: findReacquired(lane, fileUses) }
  readsByLane.set(lane, reads)
  return reads
}

/**
 * By round: the agent's first read, after it, of each file that was read or edited in the segment before.
 * A file that the client puts back is part of the context after the round, so the rebuild has paid for it.
 */
function findReacquired({ entries, rounds }: Lane, uses: FileUse[]): Map<Round, FileRead[]> {
  const reacquired = new Map(rounds.map((round): [Round, FileRead[]] => [round, []]))
  const known = rounds.map(() => new Set<string>())
  let [position, segment] = [0, 0]
  for (const use of uses) {
    for (; position < entries.length && entries[position] !== use.item; position++)
      if (entries[position]?.type === 'round') segment++
    known[segment]?.add(use.path)
    const round = rounds[segment - 1]
    const isAgentsRead = use.kind === 'read' && use.item.kind === 'call'
    if (round && isAgentsRead && known[segment - 1]?.delete(use.path)) reacquired.get(round)?.push(use)
  }
  return reacquired
}
