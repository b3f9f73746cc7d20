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

/** What the rounds did with a quotation: one entry for each that it met. */
export function listFates({ kind, roundNumber, fates }: Quoted): { isKept: boolean | null; text: string }[] {
  if (fates.length > 0)
    return fates.map(({ roundNumber: round, fate }) => ({
      isKept: fate && fate === 'kept',
      text:
        fate === null
          ? `Unknown after round ${round}`
          : `${fate === 'kept' ? 'In' : 'Not found in'} the summary of round ${round}`,
    }))
  const place = `${kind === 'summary' ? 'Of' : 'Before'} round ${roundNumber}`
  return [{ isKept: null, text: roundNumber === null ? 'No compaction since' : place }]
}

export const totalOf = ({ kept, dropped }: Tally): number => kept + dropped
export const keptShareOf = (tally: Tally): number | null =>
  totalOf(tally) === 0 ? null : tally.kept / totalOf(tally)
