/** How much of what the user typed is in the context after each round of a HOME, without the note and with it. */
import { splitPastes } from '@tidemark/analysis/memory'
import { readerFor } from '@tidemark/transcripts'
import { replayRounds } from './note/replay.ts'
import { indexHome } from './support/index-home.ts'
import { formatRatio } from './support/ratio.ts'

/** Word for word means that this many words stand together. */
const RUN_WORD_COUNT = 5

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []

/** For each word of a text, whether the context has it among its neighbours. */
function findHeld(text: string, context: string): boolean[] {
  const words = wordsOf(text)
  const held = words.map(() => false)
  const size = Math.min(RUN_WORD_COUNT, words.length)
  for (let start = 0; start + size <= words.length; start++)
    if (context.includes(` ${words.slice(start, start + size).join(' ')} `))
      held.fill(true, start, start + size)
  return held
}

const typedIn = (prompt: string): string[] =>
  splitPastes(prompt).flatMap(({ text, isPasted }) => (isPasted ? [] : text))

const MEASURES: Record<string, (prompt: string, context: string) => boolean[]> = {
  'Messages with all their typed words': (prompt, context) => [
    typedIn(prompt).every((text) => findHeld(text, context).every(Boolean)),
  ],
  'Typed words': (prompt, context) => typedIn(prompt).flatMap((text) => findHeld(text, context)),
  'All words, pasted ones too': findHeld,
}

const home = await indexHome('note HOME', [readerFor('claude-code')], 'first')
const rounds: { prompts: string[]; contexts: string[]; noteChars: number }[] = []
for await (const { lane, round, note } of replayRounds(home)) {
  const before = lane.entries.slice(0, lane.entries.indexOf(round))
  // A plan that the user sent on is the agent's text, and an event in tags is the client's.
  const prompts = before.flatMap((entry) =>
    entry.type === 'item' &&
    entry.kind === 'prompt' &&
    !entry.detail?.plan &&
    !/^<\w+-/.test(entry.text ?? '')
      ? (entry.text ?? [])
      : [],
  )
  const contexts = [`${round.summary}`, `${round.summary} ${note}`].map(
    (text) => ` ${wordsOf(text).join(' ')} `,
  )
  rounds.push({ prompts, contexts, noteChars: note.length })
}

const sizes = rounds.map(({ noteChars }) => noteChars).sort((a, b) => a - b)
console.log(
  `${rounds.length} rounds. The note has ${sizes[Math.floor(sizes.length / 2)]} characters at the median, and ${sizes.at(-1)} at most.\n`,
)
console.log('| Word for word | Summary | Summary and note |\n| --- | --: | --: |')
for (const [name, measure] of Object.entries(MEASURES)) {
  const cells = [0, 1].map((side) => {
    const held = rounds.flatMap(({ prompts, contexts }) =>
      prompts.flatMap((prompt) => measure(prompt, contexts[side] ?? '')),
    )
    return formatRatio(held.filter(Boolean).length, held.length)
  })
  console.log(`| ${name} | ${cells.join(' | ')} |`)
}
