/** The names of a ledger's parts, for pages and the terminal alike. */
import type { ConsequenceKind, FactKind, Habit, Tally } from './memory.ts'

export const KIND_NAMES: Record<FactKind | 'prompt' | 'summary', [one: string, many: string]> = {
  instruction: ['Instruction', 'Instructions'],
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

export const HABITS: Record<Habit, { name: string; advice: string }> = {
  'state-goal': {
    name: 'State the goal early',
    advice: 'Open with the goal in one plain sentence, and repeat it when it changes.',
  },
  'say-preference': {
    name: 'Say the preference aloud',
    advice: 'Say it as a rule ("always…", "never…"), or put it in the instructions file.',
  },
  'restate-conclusion': {
    name: 'Restate the conclusion',
    advice: 'Have the agent sum up what was decided and why, shortly before a round.',
  },
  'write-it-down': {
    name: 'Write it down',
    advice: 'Keep it in a notes file or the task list, or name it in the /compact focus.',
  },
}

export const CONSEQUENCE_NAMES: Record<ConsequenceKind, { name: string; chances: string }> = {
  corrected: { name: 'You had to correct it', chances: 'prompts' },
  'said-again': { name: 'You had to say it again', chances: 'instructions' },
  'failed-again': { name: 'Failed the same way again', chances: 'failures' },
  'read-again': { name: 'File read again', chances: 'files' },
}

export const NOTHING_LOST = 'Nothing important was lost, as far as matching words can tell.'

export const totalOf = ({ kept, blurred, lost }: Tally): number => kept + blurred + lost
/** Said after a round's counts, when they do not add up to its facts. */
export const describeUnjudged = (count: number): string => `${count} unknown, being in another language`
export const keptShareOf = (tally: Tally): number | null =>
  totalOf(tally) === 0 ? null : tally.kept / totalOf(tally)
