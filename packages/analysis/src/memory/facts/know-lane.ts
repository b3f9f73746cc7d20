/** Everything that one lane knew, through all its rounds. */
import { type FileUse, listFileUses, type UserCommands } from '../../outcomes/index.ts'
import type { Lane } from '../../sessions/index.ts'
import { failureFact, fileFacts, refusalFacts, successFacts } from './call-facts.ts'
import { draftFact } from './draft.ts'
import type { Fact } from './fact.ts'
import { foldFacts } from './fold.ts'
import { type History, readHistory } from './history.ts'
import { messageFacts } from './message-facts.ts'
import { referenceFacts } from './references.ts'
import { listStateEntries, type StateEntry } from './state.ts'
import { statedFacts } from './stated-facts.ts'

export type Knowledge = History & {
  /** In the order of the transcript. */
  facts: Fact[]
  fileUses: FileUse[]
  stateEntries: StateEntry[]
}

export function knowLane(lane: Lane, cwd: string | null, userCommands: UserCommands): Knowledge {
  const history = readHistory(lane, cwd, userCommands)
  const { folder, items, messages, uses, failures, tasks, positionOf } = history
  const fileUses = listFileUses(lane, cwd)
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
    ...fileFacts(fileUses, folder),
  ]
  const facts = foldFacts(drafts.sort((a, b) => positionOf(a.item) - positionOf(b.item)))
  return { ...history, facts, fileUses, stateEntries }
}
