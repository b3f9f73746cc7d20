/** Where a value ends. */
import { matchAt } from './span.ts'

/** `start` and `end` lie inside any quotes, and `next` after them. Of a long bare value, it is the beginning. */
export type Value = {
  text: string
  start: number
  end: number
  next: number
  isQuoted: boolean
  isAfterQuote: boolean
}

/** With the prefixes of Python, SQL and C#. Inside JSON a quote is escaped. */
const OPENING_QUOTE = /(?:[brunel@](?=["']))?("""|'''|\\{0,3}["']|[`“‘]|(?<=;p\w{2,7}=)\{)/iy
const CLOSING_QUOTES: Partial<Record<string, string>> = { '“': '”', '‘': '’', '{': '}' }
const MAX_QUOTED_CHARS = 20_000

const JUDGED_CHARS = 200
/**
 * Up to white space, or to what plainly is something else: a closing quote or tag, an escaped line break, the next
 * command, or the next pair of a query or connection string.
 */
const BARE = new RegExp(
  String.raw`(?:(?!\\[nr"']|</|&&|\|\||[;&,](?:amp;)?[A-Za-z][\w.-]{0,30}(?: [A-Z]\w{1,15}){0,2}=|["'\x60](?!\w)|(?<!\w)["'\x60])\S){1,${JUDGED_CHARS}}`,
  'y',
)
const TRAILING_PUNCTUATION = '.,;:|&\\'
const BRACKETS: Partial<Record<string, string>> = { ')': '(', ']': '[', '}': '{', '>': '<' }

function findClosingQuote(text: string, start: number, quote: string): number | null {
  const closing = CLOSING_QUOTES[quote] ?? quote
  const limit = Math.min(text.length, start + MAX_QUOTED_CHARS)
  for (let index = start; index < limit && text[index] !== '\n'; index++) {
    if (text.startsWith(closing, index)) {
      // SQL doubles a quote to escape it.
      if (quote !== "'" || text[index + 1] !== "'") return index
      index++
    } else if (text[index] === quote) return null
    else if (text[index] === '\\') index++
  }
  return null
}

function withoutTrailingPunctuation(value: string): string {
  let end = value.length
  for (; end > 0; end--) {
    const last = value.charAt(end - 1)
    const opening = BRACKETS[last]
    if (opening === undefined ? !TRAILING_PUNCTUATION.includes(last) : value.includes(opening)) break
  }
  return value.slice(0, end).replace(/(?<=[^*])\*\*$/, '')
}

export function readValue(text: string, index: number): Value | null {
  const { 0: opening = '', 1: quote } = matchAt(OPENING_QUOTE, text, index) ?? []
  const start = index + opening.length
  if (quote !== undefined) {
    const end = findClosingQuote(text, start, quote)
    // Where white space follows, the quote closes a string that the name is in.
    if (/\s/.test(text.charAt(start))) return null
    if (end !== null)
      return {
        text: text.slice(start, end),
        start,
        end,
        next: end + quote.length,
        isQuoted: true,
        isAfterQuote: true,
      }
  }
  const run = matchAt(BARE, text, start)?.[0] ?? ''
  const bare = withoutTrailingPunctuation(run)
  if (bare === '') return null
  return {
    text: bare,
    start,
    end: start + bare.length,
    next: start + bare.length,
    isQuoted: false,
    isAfterQuote: quote !== undefined,
  }
}
