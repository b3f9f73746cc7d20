/** Everything that one lane knew, through all its rounds. */

import type { UserCommands } from '../../outcomes/index.ts'
import type { Lane, Session } from '../../sessions/index.ts'
import { type FileUse, type LaneReads, readsOf } from '../../window/index.ts'
import { type History, readHistory } from '../history/history.ts'
import { listStateEntries, type StateEntry } from '../history/state.ts'
import { failureFact, fileFacts, refusalFacts, successFacts } from './call-facts.ts'
import { draftFact, type Fact } from './fact.ts'
import { foldFacts } from './fold.ts'
import { messageFacts } from './message-facts.ts'
import { referenceFacts } from './references.ts'
import { statedFacts } from './stated-facts.ts'

export type Knowledge = History &
  LaneReads & {
    /** In the order of the transcript. */
    facts: Fact[]
    readsForEdits: Set<FileUse>
    stateEntries: StateEntry[]
  }

/** The reads of a file that is edited before the next round. A client allows no edit of a file that it has not seen read. */
function findReadsForEdits({ lane, positionOf }: History, fileUses: FileUse[]): Set<FileUse> {
  const roundPositions = lane.rounds.map(positionOf)
  const edited = new Set<string>()
  return new Set(
    fileUses.toReversed().filter(({ kind, path, item }) => {
      while (positionOf(item) < (roundPositions.at(-1) ?? -1)) {
        roundPositions.pop()
        edited.clear()
      }
      if (kind === 'edit' && item.tool === 'edit') edited.add(path)
      return kind === 'read' && edited.has(path)
    }),
  )
}

export function knowLane(session: Session, lane: Lane, userCommands: UserCommands): Knowledge {
  const history = readHistory(lane, session.metadata.cwd, userCommands)
  const { folder, items, messages, uses, failures, tasks, positionOf } = history
  const reads = readsOf(session, lane)
  const stateEntries = listStateEntries(history)

  const spoken = messages.flatMap(messageFacts)
  const replies = items.filter(({ kind }) => kind === 'reply')
  const procedures = stateEntries.filter(({ kind }) => kind === 'procedure')
  const drafts = [
    ...spoken,
    ...replies.flatMap((item) => statedFacts(item, item.text ?? '')),
    ...spoken.flatMap(({ item, text, source }) => referenceFacts(item, text, source)),
    ...replies.flatMap((item) => referenceFacts(item, item.text ?? '', 'agent')),
    ...tasks.map(({ item, text, repeats }) =>
      draftFact(item, { kind: 'task', text, repeats, source: 'tool' }),
    ),
    ...procedures.map(({ item, text }) =>
      draftFact(item, {
        kind: 'command',
        text: `\`${text}\` was used`,
        claim: text,
        subject: text,
        source: 'tool',
      }),
    ),
    ...failures.map(failureFact),
    ...uses.flatMap(refusalFacts),
    ...uses.flatMap(successFacts),
    ...fileFacts(reads.fileUses, folder),
  ]
  const facts = foldFacts(drafts.sort((a, b) => positionOf(a.item) - positionOf(b.item)))
  const readsForEdits = findReadsForEdits(history, reads.fileUses)
  return { ...history, ...reads, facts, stateEntries, readsForEdits }
}
