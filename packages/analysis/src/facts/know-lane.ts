/** Everything that one lane knew, through all its rounds. */
import { type JudgedUse, judgeLane, type UserCommands } from '../outcomes/index.ts'
import { type FileUse, listFileUses } from '../reads/index.ts'
import type { Lane, LaneItem, Round } from '../sessions/index.ts'
import { resolvePath } from '../shell/index.ts'
import { failureFacts, fileFacts, refusalFacts, successFacts } from './call-facts.ts'
import { type Failure, findFailures } from './failures.ts'
import { foldFacts } from './fold.ts'
import type { Fact } from './ledger.ts'
import { referenceFacts } from './references.ts'
import { statedFacts } from './stated-facts.ts'
import { taskFacts } from './task-facts.ts'
import { userFacts } from './user-facts.ts'

export type Knowledge = {
  lane: Lane
  /** The session's folder, with forward slashes. */
  folder: string
  items: LaneItem[]
  /** In the order of the transcript. */
  facts: Fact[]
  uses: JudgedUse[]
  fileUses: FileUse[]
  failures: Failure[]
  /** Among the lane's entries. */
  positionOf: (entry: LaneItem | Round) => number
}

export function knowLane(lane: Lane, cwd: string | null, userCommands: UserCommands): Knowledge {
  const positions = new Map(lane.entries.map((entry, position) => [entry, position]))
  const positionOf = (entry: LaneItem | Round): number => positions.get(entry) ?? 0
  const folder = resolvePath('.', cwd ?? '.')
  const items = lane.entries.filter((entry) => entry.type === 'item')
  const uses = judgeLane(lane, folder, userCommands)
  const fileUses = listFileUses(lane, cwd)
  const failures = findFailures(uses)

  const spoken = userFacts(items)
  const stated = items.flatMap((item) => (item.kind === 'reply' ? statedFacts(item, item.text ?? '') : []))
  const drafts = [
    ...spoken,
    ...stated,
    ...spoken.flatMap(({ item, text, source }) => referenceFacts(item, text, source, 0.55)),
    ...items.flatMap((item) =>
      item.kind === 'reply' ? referenceFacts(item, item.text ?? '', 'agent', 0.4) : [],
    ),
    ...taskFacts(items),
    ...failureFacts(uses, failures),
    ...uses.flatMap(refusalFacts),
    ...uses.flatMap(successFacts),
    ...fileFacts(fileUses, folder),
  ]
  const facts = foldFacts(drafts.sort((a, b) => positionOf(a.item) - positionOf(b.item)))
  return { lane, folder, items, facts, uses, fileUses, failures, positionOf }
}
