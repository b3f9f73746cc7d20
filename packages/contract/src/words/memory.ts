/** The names of facts, fates and consequences, for pages and the terminal alike. */

import type { Loss, Quoted, Tally } from '../pages/memory.ts'
import type { MessageCounts } from '../v1/commands.ts'
import type { ConsequenceKind, FactKind } from '../v1/enums.ts'
import { countOf, formatCount } from './format.ts'

export const KIND_NAMES: Record<FactKind | 'prompt' | 'summary', [one: string, many: string]> = {
  instruction: ['Your message', 'Your messages'],
  decision: ['Decision', 'Decisions and findings'],
  reason: ['Reason', 'Reasons'],
  rejected: ['Rejected', 'Rejected alternatives'],
  'failed-attempt': ['Failed attempt', 'Failed attempts'],
  error: ['Error', 'Error texts'],
  command: ['Command', 'Commands that worked'],
  commit: ['Commit', 'Commits'],
  reference: ['Reference', 'Pull requests and tickets'],
  'file-edited': ['File edited', 'Files edited'],
  'file-read': ['File read', 'Files read'],
  'line-reference': ['Line reference', 'Line references'],
  task: ['Task', 'Tasks'],
  aside: ['Aside', 'Asides'],
  prompt: ['Prompt', 'Prompts'],
  summary: ['Summary', 'Summaries'],
}

export const CONSEQUENCE_NAMES: Record<ConsequenceKind, { name: string; chances: string }> = {
  'failed-again': { name: 'Failed the same way again', chances: 'failures' },
  'read-again': { name: 'File re-read, but not to edit', chances: 'files' },
}

export const LOSSES_TITLE = 'No longer in the context'
export const WHAT_WAS_CHECKED =
  'This check matches words, so it cannot see a rule that the summary turned around.'

export const WHAT_IS_SEARCHED =
  'The search covers prompts, summaries, and the facts of compacted sessions. It does not cover whole replies, files or tool output.'

export function nameLoss({ kind, fate }: Pick<Loss, 'kind' | 'fate'>): string {
  if (kind === 'instruction' && fate === null) return 'Your message, unless the summary retells it'
  if (kind === 'instruction') return fate === 'blurred' ? 'Part of your message' : 'Your message'
  return kind === 'task' ? 'Open task' : kind === 'command' ? 'Command that worked' : 'Plan file'
}

/** What became of the user's messages in a round. */
export function describeMessages({
  count,
  missingCount,
  handedBackCount,
  unknownCount,
}: MessageCounts): string {
  if (count === 0) return 'No message of yours went into this compaction.'
  const foundCount = count - missingCount - handedBackCount - unknownCount
  const parts = [
    missingCount > 0 && `~${formatCount(missingCount)} not found in the summary`,
    handedBackCount > 0 && `~${formatCount(handedBackCount)} dropped, but handed back by Tidemark`,
    foundCount > 0 && `~${formatCount(foundCount)} found`,
    unknownCount > 0 &&
      `${formatCount(unknownCount)} not checked, being in another language than the summary`,
  ]
  return `Of ${count === 1 ? 'your one message' : `your ${countOf(count, 'message')}`}: ${parts.filter(Boolean).join('; ')}.`
}

/** The same, where only the client's list of the messages that stayed can be read. A subagent's are `its`. */
export function describeKeptList(
  { count, handedBackCount, unknownCount }: MessageCounts,
  owner = 'your',
): string {
  if (count === 0) return 'No message went into this compaction.'
  const keptCount = count - handedBackCount - unknownCount
  const all = `${owner} ${count === 1 ? 'one message' : countOf(count, 'message')}`
  if (keptCount === count) return `${count === 1 ? 'It kept' : 'It kept all'} ${all} word for word.`
  const parts = [
    keptCount > 0 && `${formatCount(keptCount)} stayed word for word`,
    handedBackCount > 0 && `${formatCount(handedBackCount)} handed back by Tidemark`,
    unknownCount > 0 &&
      `${formatCount(unknownCount)} did not stay, unless the summary retells ${unknownCount === 1 ? 'it' : 'them'}`,
  ]
  return `Of ${all}: ${parts.filter(Boolean).join('; ')}.`
}

function describeFate({ roundNumber, fate, isByKeptList }: Quoted['fates'][number]): string {
  if (fate === null) return `Unknown after round ${roundNumber}`
  if (isByKeptList) return `Kept word for word in round ${roundNumber}`
  return `${fate === 'kept' ? 'In' : 'Not found in'} the summary of round ${roundNumber}`
}

/** What the rounds did with a quotation: one entry for each that it met. */
export function listFates({ kind, roundNumber, fates }: Quoted): { isKept: boolean | null; text: string }[] {
  if (fates.length > 0)
    return fates.map((each) => ({ isKept: each.fate && each.fate === 'kept', text: describeFate(each) }))
  const place = `${kind === 'summary' ? 'Of' : 'Before'} round ${roundNumber}`
  return [{ isKept: null, text: roundNumber === null ? 'No compaction since' : place }]
}

export const totalOf = ({ kept, dropped }: Tally): number => kept + dropped
export const keptShareOf = (tally: Tally): number | null =>
  totalOf(tally) === 0 ? null : tally.kept / totalOf(tally)
