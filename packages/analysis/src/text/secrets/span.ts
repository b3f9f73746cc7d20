/** Where a secret lies in a text; `end` is exclusive. */
export type Span = [start: number, end: number]

/** One plain word, so that a masked shell command still parses as it did. */
export const MASK = '[masked]'

/** Patterns stop at limits of length, which are at least this. */
const LONG_SECRET_CHARS = 190
const REST_OF_LONG_SECRET = /[^\s"'`\\&;<@,)]*[\w=]/y
const REST_OF_WORD = /(?<=\w)\w[\w+/=-]*/y

/** Spans that overlap become one mask. One that was cut short takes the rest of its word. */
export function maskSpans(text: string, spans: Span[]): string {
  let masked = ''
  let copiedTo = 0
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    if (start >= copiedTo) masked += text.slice(copiedTo, start) + MASK
    const rest = end - start < LONG_SECRET_CHARS ? REST_OF_WORD : REST_OF_LONG_SECRET
    if (end > copiedTo) copiedTo = end + (matchAt(rest, text, end)?.[0].length ?? 0)
  }
  return masked + text.slice(copiedTo)
}

/** Matches a sticky pattern at one place. */
export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index
  return pattern.exec(text)
}

/** Unlike `matchAll`, it does not copy the pattern, which would cost more than most searches. */
export function findMatches(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = []
  for (let match = matchAt(pattern, text, 0); match; match = pattern.exec(text)) matches.push(match)
  return matches
}

/** For a pattern that ends with the secret, as its only capturing group. */
export function findByPattern(text: string, pattern: RegExp, isSecret: (value: string) => boolean): Span[] {
  return findMatches(pattern, text).flatMap(({ 0: whole, 1: value = '', index }): Span[] =>
    isSecret(value) ? [[index + whole.length - value.length, index + whole.length]] : [],
  )
}
