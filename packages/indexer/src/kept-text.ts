/** What the index keeps of a text. File contents and bulk tool output are never among it. */

import { isHandedText, toTermFilter } from '@tidemark/analysis/memory'
import { chooseErrorLines, chooseShellLines, toExcerpt } from '@tidemark/analysis/text/excerpts'
import { maskSecrets, mayHoldSecret } from '@tidemark/analysis/text/secrets'
import type { ItemDetail, ItemEvent, Task } from '@tidemark/transcripts/events'

/** More than a window holds, so that no rule is cut out of the middle of a message. */
const PROMPT_CHARS = 1_000_000
const NOTE_CHARS = 12_000
const TEXT_CHARS = 4000
export const SUMMARY_CHARS = 200_000
/** Of a longer text, only the ends are looked at. They are longer than what is kept of them. */
const EXAMINED_CHARS = 2_000_000

/** It is a promise only for the few texts that need a closer look. */
type Cleaned = string | null | Promise<string>

export function keptText({ kind, tool, status, text }: ItemEvent): Cleaned {
  if (kind === 'prompt' || kind === 'command') return cleanText(text, PROMPT_CHARS)
  if (kind === 'injected' && isHandedText(text)) return cleanText(text, NOTE_CHARS)
  if (kind === 'reply' || (kind === 'call' && tool === 'shell')) return cleanText(text)
  if (kind !== 'result') return null
  const output = keepEnds(text, EXAMINED_CHARS)
  if (tool === 'shell') return maskAndCut(chooseShellLines(output, status === 'error'), toExcerpt)
  return status === 'error' ? maskAndCut(chooseErrorLines(output), toExcerpt) : null
}

/** A text that the model can still see after a round, and that is not kept. */
export function isStandingText({ kind, name, text }: ItemEvent): boolean {
  return text !== '' && (kind === 'file' || (kind === 'standing' && name === 'instructions'))
}

function keepEnds(text: string, maxChars: number): string {
  return text.length > maxChars ? `${text.slice(0, maxChars / 2)}\n…\n${text.slice(-maxChars / 2)}` : text
}

/** Masking comes first, since a cut could make a secret unrecognisable. */
function maskAndCut(text: string, cut: (masked: string) => string): Cleaned {
  if (text === '') return null
  const finish = (masked: string): string => cut(masked).toWellFormed()
  const examined = keepEnds(text, EXAMINED_CHARS)
  return mayHoldSecret(examined) ? maskSecrets(examined).then(finish) : finish(examined)
}

export function cleanText(text: string | null, maxChars = TEXT_CHARS): Cleaned {
  return maskAndCut(text ?? '', (masked) => keepEnds(masked, maxChars))
}

/** The filter would confirm a guess at any word of the text, so secrets are left out of it. */
export async function keptTermFilter(text: string): Promise<string> {
  return (await maskAndCut(text, toTermFilter)) ?? toTermFilter('')
}

export function holdsText({ userWords, questions, answers, taskList, task, git }: ItemDetail): boolean {
  return (userWords ?? questions ?? answers ?? taskList ?? task ?? git?.pullRequestUrl) !== undefined
}

export async function cleanDetail(detail: ItemDetail): Promise<ItemDetail> {
  const clean = async (text: string | undefined, maxChars?: number): Promise<string | undefined> =>
    (await cleanText(text ?? null, maxChars)) ?? undefined
  const cleanTask = async (task: Task): Promise<Task> => ({ ...task, text: await clean(task.text) })
  const questions = detail.questions?.map(async ({ key, question }) => ({
    key,
    question: (await clean(question)) ?? '',
  }))
  const answers = detail.answers?.map(async ({ key, question, answer }) => ({
    key,
    question: (await clean(question)) ?? '',
    answer: (await clean(answer, PROMPT_CHARS)) ?? '',
  }))
  return {
    ...detail,
    userWords: await clean(detail.userWords, PROMPT_CHARS),
    questions: questions && (await Promise.all(questions)),
    answers: answers && (await Promise.all(answers)),
    taskList: detail.taskList && (await Promise.all(detail.taskList.map(cleanTask))),
    git: detail.git && { ...detail.git, pullRequestUrl: await clean(detail.git.pullRequestUrl) },
    task: detail.task && (await cleanTask(detail.task)),
  }
}
