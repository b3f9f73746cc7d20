/** An outline as GitHub's Markdown, which also reads well where a chat shows it as it is. */
import { showOnOneLine, spellOut } from '@tidemark/contract/words/controls'
import type { Bars, Block, Label, Outline, Point, Section } from './outline.ts'

const BAR_CHARS = 10

/** For Tidemark's own words. A tilde after a space, or as in "(~9%)", cannot close a strikethrough, so it stays. */
function escapeWords(words: string): string {
  return words.replace(/[\\`*_[\]|&]|<(?=[a-z/!?])|(?<=[^\s(])~|(?<=\()~(?!\d)/gi, '\\$&')
}

/** Only a code span stops mentions, links, issue numbers and emoji, which a backslash does not. */
function showLabel(label: Label): string {
  if (typeof label === 'string') return escapeWords(label)
  const text = showOnOneLine(label.name)
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0)
  const [fence, padding] = ['`'.repeat(longestRun + 1), longestRun > 0 || text === '' ? ' ' : '']
  return fence + padding + text + padding + fence
}

/** A bar ends a cell even inside a code span, and parsers disagree on a backslash before its escape. */
function showInCell(label: Label): string {
  if (typeof label === 'string') return escapeWords(label)
  return showLabel({ name: label.name.replace(/\\(?=\|)/g, spellOut) }).replaceAll('|', '\\|')
}

function showBars({ headers, bars, fullSize }: Bars): string {
  const full = fullSize ?? Math.max(...bars.map(({ size }) => size ?? 0))
  const draw = (size: number): string => (size > 0 ? '█'.repeat(Math.round((size / full) * BAR_CHARS)) : '')
  return [
    [...headers, ''],
    ['---', ...headers.slice(1).map(() => '--:'), '---'],
    ...bars.map(({ label, cells, figure, size }) => [
      ...[label, ...cells, figure].map(showInCell),
      draw(size ?? 0),
    ]),
  ]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n')
}

function showPoint({ title, subject, text, aside, quote }: Point): string {
  const about = subject ? ` (${showLabel(subject)})` : ''
  const words = escapeWords([text, aside].filter(Boolean).join(' '))
  return `- **${escapeWords(title)}**${about}: ${words}${quote ? `\n  > ${escapeWords(quote)}` : ''}`
}

/** Markdown has no chart by day. */
function showBlock(block: Block): string {
  if (block.type === 'stats')
    return block.stats
      .map(
        ({ label, figure, note }) =>
          `- **${label}:** ${escapeWords(`${figure}${/^[a-z]/.test(note) ? ' ' : ' · '}${note}`)}`,
      )
      .join('\n')
  if (block.type === 'points') return block.points.map(showPoint).join('\n')
  return block.type === 'bars' ? showBars(block) : ''
}

function showSection({ title, finding = '', blocks, notes }: Section): string[] {
  return [`## ${title}`, escapeWords(finding), ...blocks.map(showBlock), escapeWords(notes.join(' '))]
}

export function toMarkdown({
  headline,
  detail,
  filters,
  lead,
  introduction,
  sections,
  notes,
}: Outline): string {
  const paragraphs = [
    `# ${escapeWords(headline)}`,
    escapeWords(introduction),
    escapeWords(detail),
    filters.map(({ label, values }) => `${label}: ${values.map(showLabel).join(', ')}`).join(' · '),
    ...lead.map(showBlock),
    ...sections.flatMap(showSection),
    '---',
    ...notes.map(escapeWords),
  ]
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`
}
