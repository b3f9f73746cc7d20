/** Splits a summary into the sections that the client asks for. Their case, emphasis and suffixes vary. */
import type { SummarySection } from '../reader.ts'

const SECTION_NAMES = [
  'primary request',
  'key technical concepts',
  'files and code',
  'errors and fixes',
  'problem solving',
  'all user messages',
  'pending tasks',
  'current work',
  'optional next step',
  'next step',
]
export const SUMMARY_OPENING = /^This session is being continued/
const CLOSING = /^(?:If you need specific|Please continue|Continue the conversation|The messages after)/
const SUMMARY_LINE = /^(?:Summary:|<summary>)/
const NUMBERED = /^ {0,3}(?:#{1,4} )?(?:\*\*)?\d{1,2}\. (?:\*\*)?([^:*]{3,80})[:*]*(.*)$/

type Draft = { heading: string; lines: string[]; isWrapper: boolean }

function startOfSection(line: string): Draft | null {
  const [, heading = '', rest = ''] = NUMBERED.exec(line) ?? []
  if (!SECTION_NAMES.some((name) => heading.toLowerCase().startsWith(name))) return null
  return { heading: heading.trim(), lines: [rest], isWrapper: false }
}

export function splitSummary(summary: string): SummarySection[] {
  const lines = summary.split(/\r?\n/)
  // The draft before this line may use the same headings as the summary itself.
  const summaryIndex = lines.findIndex((line) => SUMMARY_LINE.test(line))
  const hasOpening = SUMMARY_OPENING.test(summary)
  const drafts: Draft[] = [{ heading: hasOpening ? 'Opening' : 'Summary', lines: [], isWrapper: hasOpening }]
  lines.forEach((line, index) => {
    const current = drafts.at(-1)
    const section = index > summaryIndex ? startOfSection(line) : null
    if (section) drafts.push(section)
    else if (index === summaryIndex || (summaryIndex === -1 && hasOpening && index === 1)) {
      drafts.push({ heading: 'Summary', lines: [line.replace(SUMMARY_LINE, '')], isWrapper: false })
    } else if (index < summaryIndex && line.startsWith('Analysis:')) {
      drafts.push({ heading: 'Analysis', lines: [line.slice('Analysis:'.length)], isWrapper: false })
    } else if (index > summaryIndex && CLOSING.test(line) && current?.heading !== 'Closing') {
      drafts.push({ heading: 'Closing', lines: [line], isWrapper: true })
    } else current?.lines.push(line)
  })
  return drafts
    .map(({ heading, lines, isWrapper }) => ({
      heading,
      text: lines
        .join('\n')
        .replace(/^\s*\n|^ /, '')
        .trimEnd(),
      isWrapper,
    }))
    .filter(({ text }) => text !== '')
}
