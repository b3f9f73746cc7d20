/** Quoting in Markdown. A quotation is code, so it keeps every character and can never pass for Tidemark's own lines. */

function fenceFor(text: string, minLength: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0)
  return '`'.repeat(Math.max(minLength, longest + 1))
}

/** Quotes a text within a line. */
export function inline(text: string): string {
  const fence = fenceFor(text, 1)
  const padding = fence.length > 1 ? ' ' : ''
  return `${fence}${padding}${text.replace(/\s*[\n\r\u2028\u2029]\s*/g, ' ')}${padding}${fence}`
}

export function block(text: string): string {
  const fence = fenceFor(text, 3)
  return `${fence}\n${text}\n${fence}`
}

/** An entry of a list that ends in a quotation, with its line breaks. */
export function entry(label: string, text: string): string {
  return /[\n\r\u2028\u2029]/.test(text) ? `- ${label}:\n${block(text)}` : `- ${label}: ${inline(text)}`
}

/** "Mar 14 09:12", in UTC. */
export function timeOf(atMs: number | null): string {
  if (atMs === null) return 'Undated'
  const [, day, month, , time = ''] = new Date(atMs).toUTCString().split(' ')
  return `${month} ${Number(day)} ${time.slice(0, 5)}`
}

const MARK_CHARS = 32

/**
 * Cuts the middle of a text, since people put the point first or last. The result is no longer than `maxChars`, unless
 * that is less than the mark.
 */
export function keepEnds(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text
  const keptChars = Math.max(0, maxChars - MARK_CHARS)
  const head = text.slice(0, Math.ceil(keptChars * 0.6)).replace(/[\ud800-\udbff]$/, '')
  const tail = text.slice(text.length - Math.floor(keptChars * 0.4)).replace(/^[\udc00-\udfff]/, '')
  return `${head} [… ${text.length - head.length - tail.length} characters cut …] ${tail}`
}
