/** Cuts Markdown into stretches of prose that can each be read alone. */

/** A stretch of a text, in UTF-16 units. */
export type Span = { start: number; end: number }

export type Passage = {
  text: string
  /** The heading or introduction of the list that it is an entry of. */
  lead: string | null
  heading: string | null
}

/** `body` is the line as written, without its bullet or hashes. */
type Line = {
  role: 'heading' | 'entry' | 'subentry' | 'prose'
  text: string
  body: string
  isAfterCode: boolean
}

export const MAX_PASSAGE_CHARS = 400
const MAX_COLUMN_CHARS = 30
const MAX_LEAD_CHARS = 100
const MARKER = /^(\s*)(?:(#{1,6})\s+|([-*+•]|\d{1,2}[.)])\s+)?/
const TABLE_RULE = /^\s*\|?[\s:|-]{3,}$/
const SENTENCE_END = /(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|etc|\d)\.)\s+(?=[^a-z])|(?<=[。！？])/g

/** The text without emphasis marks, and on one line. */
export function plain(text: string): string {
  return text.replaceAll('**', '').replace(/\s+/g, ' ').trim()
}

export function shorten(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text
  const cut = text.slice(0, maxChars - 1)
  const lastSpace = cut.lastIndexOf(' ')
  return `${(lastSpace > maxChars / 2 ? cut.slice(0, lastSpace) : cut).replace(/[\ud800-\udbff]$/, '')}…`
}

export function sentencesOf(text: string): (Span & { text: string })[] {
  const starts = [0, ...Array.from(text.matchAll(SENTENCE_END), (gap) => gap.index + gap[0].length)]
  return starts
    .map((start, index) => ({ start, end: starts[index + 1] ?? text.length }))
    .map((span) => ({ ...span, text: text.slice(span.start, span.end).trim() }))
    .filter(({ text }) => text !== '')
}

const cellsOf = (row: string): string[] => row.split('|').map(plain)

/** Each cell of a table's row is given its column's name from `header`. */
function toLine(raw: string, isAfterCode: boolean, header: string[]): Line {
  const [marker = '', indent = '', hashes, bullet] = MARKER.exec(raw) ?? []
  const body = raw.slice(marker.length).trimEnd()
  const line = { body, isAfterCode }
  if (body.startsWith('|')) {
    const cells = cellsOf(body).map((cell, index) =>
      cell && /\p{L}/u.test(header[index] ?? '') ? `${header[index]}: ${cell}` : cell,
    )
    return { ...line, role: 'entry', text: cells.filter(Boolean).join(' | ') }
  }
  const isBoldLine = bullet === undefined && /^\*\*[^*]{1,60}\*\*$/.test(body) && !/[.!]\*\*$/.test(body)
  if (hashes !== undefined || isBoldLine) return { ...line, role: 'heading', text: plain(body) }
  if (indent.length >= 2) return { ...line, role: 'subentry', text: plain(body) }
  return { ...line, role: bullet === undefined ? 'prose' : 'entry', text: plain(body) }
}

function proseLines(markdown: string): Line[] {
  const lines: Line[] = []
  let [isInCode, isAfterCode] = [false, false]
  let header: string[] = []
  for (const raw of markdown.split('\n')) {
    if (/^\s*(?:```|~~~)/.test(raw)) [isInCode, isAfterCode] = [!isInCode, true]
    else if (!isInCode && TABLE_RULE.test(raw) && raw.includes('|')) {
      const above = lines.pop()
      header = above ? cellsOf(above.body).map((name) => shorten(name, MAX_COLUMN_CHARS)) : []
    } else if (!isInCode && /[\p{L}\p{N}]/u.test(raw)) {
      lines.push(toLine(raw, isAfterCode, header))
      isAfterCode = false
    }
  }
  return lines
}

/** Splits a long passage between sentences. */
function splitLong(passage: Passage): Passage[] {
  if (passage.text.length <= MAX_PASSAGE_CHARS) return [passage]
  const parts: Passage[] = []
  for (const { text } of sentencesOf(passage.text)) {
    const last = parts.at(-1)
    if (last && last.text.length + text.length < MAX_PASSAGE_CHARS) last.text += ` ${text}`
    else parts.push({ ...passage, text })
  }
  return parts
}

export function passagesOf(markdown: string): Passage[] {
  const passages: Passage[] = []
  let lead: string | null = null
  let heading: string | null = null
  // An introduction takes in what it introduces, for as long as that fits.
  let open: Passage | null = null
  for (const line of proseLines(markdown)) {
    const last = passages.at(-1)
    const fits = last !== undefined && last.text.length + line.text.length < MAX_PASSAGE_CHARS
    const continues =
      line.role === 'subentry' || (last === open && (line.role === 'entry' || last.text.endsWith(':')))
    if (line.role === 'heading') {
      ;[lead, heading, open] = [line.text, line.text, null]
    } else if (fits && continues && !line.isAfterCode)
      last.text += /[.:!?]$/.test(last.text) ? ` ${line.text}` : `; ${line.text}`
    else {
      const { text, role } = line
      const passage: Passage = { text, lead, heading }
      passages.push(passage)
      open = role === 'prose' && text.endsWith(':') ? passage : null
      if (role === 'prose') lead = open ? (sentencesOf(text).at(-1)?.text ?? null) : null
    }
    if (lead !== null && lead.length > MAX_LEAD_CHARS) lead = null
  }
  return passages.flatMap(splitLong)
}
