/** The one way in which a handoff is written, for the page, the command and the hook. It loads no schema. */
import { DIRECTION_MARKS, spellOut } from './controls.ts'

export const DEFAULT_BUDGET_TOKENS = 2000
export const [MIN_BUDGET_TOKENS, MAX_BUDGET_TOKENS] = [200, 20_000]

export const SECTION_TITLES = {
  goal: 'Goal',
  instructions: "The user's instructions",
  decisions: 'Decisions and reasons',
  failures: 'Tried and failed',
  files: 'Files',
  state: 'Where it stands',
  tasks: 'Open tasks',
  latest: 'The latest exchanges',
  steps: 'The last steps of the unfinished turn',
  next: 'Next step',
} as const
export type Section = keyof typeof SECTION_TITLES
export type Line = { section: Section; text: string }

/** On the safe side for English with code in it; other scripts can take a token a letter. */
const ASCII_CHARS_PER_TOKEN = 3
const MIN_CUT_CHARS = 60
/** A code span, which is left as it is, or a mark that could open a span, a tag or a link. */
const MARKUP = /(`+)(?!`).*?[^`]\1(?!`)|`+|\\(?=[`<\]\\])|<(?=[a-z/!?])|\](?=\()/gi
/** A mark that could open a heading, a quotation, a list or the definition of a link. */
const BLOCK_MARK = /^[#>+*~=_-]|^\[(?=.*\]:)|[.)](?<=^\d+.)(?= )/

export function estimateHandoffTokens(text: string): number {
  const asciiCount = text.replace(/[^\n -~]/g, '').length
  return Math.ceil(asciiCount / ASCII_CHARS_PER_TOKEN + text.length - asciiCount)
}

/** On one line, and unable to become a heading, a link, an image or HTML. */
function asText(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(DIRECTION_MARKS, spellOut)
    .trim()
    .replace(MARKUP, (mark, fence) => (fence === undefined ? mark.replace(/./g, '\\$&') : mark))
    .replace(BLOCK_MARK, '\\$&')
}

export function writeHandoff(sessionId: string, lines: Line[]): string {
  const sections = Object.entries(SECTION_TITLES).flatMap(([section, title]) => {
    const own = lines.filter((line) => line.section === section && line.text.trim() !== '')
    return own.length === 0 ? [] : `## ${title}\n\n${own.map(({ text }) => `- ${asText(text)}`).join('\n')}`
  })
  const opening = `# Handoff\n\nQuoted from session ${asText(sessionId)}. Check the files before relying on it.`
  return `${[opening, ...sections].join('\n\n')}\n`
}

/** Ticks entries by priority while the whole fits. One that the next session cannot do without is cut to fit. */
export function fitToBudget<Entry extends Line & { priority: number }>(
  sessionId: string,
  entries: Entry[],
  budgetTokens: number,
): (Entry & { isChosen: boolean })[] {
  const fitted = entries.map((entry) => ({ ...entry, isChosen: false }))
  const chosen: Line[] = []
  const fits = (line: Line): boolean =>
    estimateHandoffTokens(writeHandoff(sessionId, [...chosen, line])) <= budgetTokens
  const isEssential = ({ section, priority }: Entry): boolean =>
    priority >= 1 && (section === 'goal' || section === 'next')
  for (const entry of fitted.toSorted(
    (a, b) => Number(isEssential(b)) - Number(isEssential(a)) || b.priority - a.priority,
  )) {
    let { text } = entry
    const isTooLong = (): boolean =>
      estimateHandoffTokens(text) > budgetTokens / 4 || !fits({ ...entry, text })
    while (entry.priority >= 1 && text.length > MIN_CUT_CHARS && isTooLong())
      text = `${text.slice(0, text.length * 0.75).replace(/[\ud800-\udbff]$/, '')}…`
    if (fits({ ...entry, text })) chosen.push(Object.assign(entry, { text, isChosen: true }))
  }
  return fitted
}
