/** What the model still saw after a round, arranged for looking facts up in it. */
import { addToGroup } from '../../lists.ts'
import type { LaneItem } from '../../sessions/index.ts'
import { type Span, sentencesOf } from '../prose/passages.ts'
import { readTermFilter } from '../prose/term-filter.ts'
import { flatten, mayBeTranslated, termsOf } from '../prose/terms.ts'

/** A stretch of text short enough for its words to be about one thing. */
export type Snippet = { index: number }

export type StillSeen = {
  /** The summary and the preserved messages, in lower case and with forward slashes. */
  text: string
  snippetCount: number
  snippetsByTerm: Map<string, Snippet[]>
  preserved: ReadonlySet<LaneItem>
  reattachedPaths: ReadonlySet<string>
  /** Files of which only the terms are known. */
  documents: ((term: string) => boolean)[]
  /** Most of the summary is not in English, so it has had no reason to translate what was not. */
  isForeign: boolean
  /** The summary, and Tidemark's note if there was one, as `flatten` gives them. */
  flatSummary: string
  flatNote: string
}

const SNIPPET_CHARS = 500
const MAX_LINE_CHARS = 300
const MAX_SNIPPET_LINES = 8

function linesOf(text: string): Span[] {
  return [...text.matchAll(/[^\n]*\S/g)].flatMap(({ 0: line, index }) =>
    line.length <= MAX_LINE_CHARS
      ? [{ start: index, end: index + line.length }]
      : sentencesOf(line).map(({ start, end }) => ({ start: index + start, end: index + end })),
  )
}

/** The terms of the snippet that starts at each line. */
function snippetsOf(text: string): Set<string>[] {
  const lines = linesOf(text).map((span) => ({
    ...span,
    terms: termsOf(text.slice(span.start, span.end), { hasParts: true }),
  }))
  return lines.map((first, index) => {
    const taken = lines
      .slice(index, index + MAX_SNIPPET_LINES)
      .filter((line) => line === first || line.end - first.start <= SNIPPET_CHARS)
    return new Set(taken.flatMap(({ terms }) => [...terms]))
  })
}

export type Remains = {
  summary: string
  note: string
  preserved: LaneItem[]
  /** Files that the client put back, with their paths resolved. */
  reattached: { item: LaneItem; path: string }[]
  standing: LaneItem[]
}

export function gatherStillSeen({ summary, note, preserved, reattached, standing }: Remains): StillSeen {
  const texts = [summary, ...preserved.flatMap(({ text }) => text ?? [])]
  const snippetsByTerm = new Map<string, Snippet[]>()
  const snippets = texts.flatMap(snippetsOf)
  snippets.forEach((terms, index) => {
    const snippet = { index }
    for (const term of terms) addToGroup(snippetsByTerm, term, snippet)
  })
  const files = [...standing, ...reattached.map(({ item }) => item)]
  return {
    text: texts.join('\n').replaceAll('\\', '/').toLowerCase(),
    snippetCount: snippets.length,
    snippetsByTerm,
    preserved: new Set(preserved),
    reattachedPaths: new Set(reattached.map(({ path }) => path.normalize())),
    documents: [...new Set(files.flatMap(({ detail }) => detail?.termFilter ?? []))].map(readTermFilter),
    isForeign: summary.split('\n').filter(mayBeTranslated).join('\n').length > summary.length / 2,
    flatSummary: flatten(summary),
    flatNote: flatten(note),
  }
}
