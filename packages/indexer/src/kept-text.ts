/** What the index keeps of a text. File contents and bulk tool output are never among it. */
import { excerptError, excerptShellOutput } from '@tidemark/analysis/excerpts'
import { isHandedText } from '@tidemark/analysis/facts'
import { maskSecrets, mayHoldSecret } from '@tidemark/analysis/secrets'
import type { ItemDetail, ItemEvent, Task } from '@tidemark/transcripts/events'

/** More than a window holds, so that no rule is cut out of the middle of a message. */
const PROMPT_CHARS = 1_000_000
const NOTE_CHARS = 12_000
const TEXT_CHARS = 4000
export const SUMMARY_CHARS = 200_000
/** Masking sees this much beyond each cut, so that a cut cannot make a secret unrecognisable. */
const MASKING_MARGIN_CHARS = 4000
/** An excerpt is taken from the ends of an output that is longer. */
const EXCERPTED_CHARS = 2_000_000

/** A text to store, and the most that is kept of it. */
export type Kept = { text: string; maxChars: number }

export function keptText({ kind, tool, status, text }: ItemEvent): Kept | null {
  if (kind === 'prompt' || kind === 'command') return { text, maxChars: PROMPT_CHARS }
  if (kind === 'injected' && isHandedText(text)) return { text, maxChars: NOTE_CHARS }
  if (kind === 'reply' || (kind === 'call' && tool === 'shell')) return { text, maxChars: TEXT_CHARS }
  if (kind !== 'result') return null
  const output = keepEnds(text, EXCERPTED_CHARS)
  if (tool === 'shell') return { text: excerptShellOutput(output, status === 'error'), maxChars: TEXT_CHARS }
  return status === 'error' ? { text: excerptError(output), maxChars: TEXT_CHARS } : null
}

/** A text that the model can still see after a round, and that is not kept. */
export function isStandingText({ kind, name, text }: ItemEvent): boolean {
  return text !== '' && (kind === 'file' || (kind === 'standing' && name === 'instructions'))
}

function keepEnds(text: string, maxChars: number): string {
  return text.length > maxChars ? `${text.slice(0, maxChars / 2)}\n…\n${text.slice(-maxChars / 2)}` : text
}

/** Masks secrets and shortens. It is a promise only for the few texts that need a closer look. */
export function cleanText(text: string | null, maxChars = TEXT_CHARS): string | null | Promise<string> {
  if (!text) return null
  const finish = (masked: string): string => keepEnds(masked, maxChars).toWellFormed()
  const examined = keepEnds(text, maxChars + 2 * MASKING_MARGIN_CHARS)
  return mayHoldSecret(examined) ? maskSecrets(examined).then(finish) : finish(examined)
}

export function holdsText({ userWords, answers, taskList, task }: ItemDetail): boolean {
  return (userWords ?? answers ?? taskList ?? task) !== undefined
}

export async function cleanDetail(detail: ItemDetail): Promise<ItemDetail> {
  const clean = async (text: string | undefined, maxChars?: number): Promise<string | undefined> =>
    (await cleanText(text ?? null, maxChars)) ?? undefined
  const cleanTask = async (task: Task): Promise<Task> => ({ ...task, text: await clean(task.text) })
  const answers = detail.answers?.map(async ({ question, answer }) => ({
    question: (await clean(question)) ?? '',
    answer: (await clean(answer, PROMPT_CHARS)) ?? '',
  }))
  return {
    ...detail,
    userWords: await clean(detail.userWords, PROMPT_CHARS),
    answers: answers && (await Promise.all(answers)),
    taskList: detail.taskList && (await Promise.all(detail.taskList.map(cleanTask))),
    task: detail.task && (await cleanTask(detail.task)),
  }
}
