/** What the model still saw after a round, arranged for looking facts up in it. */
import type { LaneItem } from '../../sessions/index.ts'
import type { Span } from './fact.ts'
import { sentencesOf } from './passages.ts'
import { readTermFilter } from './term-filter.ts'
import { flatten, mayBeTranslated, termsOf } from './terms.ts'

/** A stretch of text short enough for its words to be about one thing. */
export type Window = { index: number; terms: Set<string> }

export type StillSeen = {
  /** The summary and the preserved messages, in lower case and with forward slashes. */
  text: string
  windowCount: number
  windowsByTerm: Map<string, Window[]>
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

const WINDOW_CHARS = 500
const MAX_LINE_CHARS = 300
const MAX_WINDOW_LINES = 8

function linesOf(text: string): Span[] {
  return [...text.matchAll(/[^\n]*\S/g)].flatMap(({ 0: line, index }) =>
    line.length <= MAX_LINE_CHARS
      ? [{ start: index, end: index + line.length }]
      : sentencesOf(line).map(({ start, end }) => ({ start: index + start, end: index + end })),
  )
}

function windowsOf(text: string): Omit<Window, 'index'>[] {
  const lines = linesOf(text).map((span) => ({
    ...span,
    terms: termsOf(text.slice(span.start, span.end), { hasParts: true }),
  }))
  return lines.map((first, index) => {
    const taken = lines
      .slice(index, index + MAX_WINDOW_LINES)
      .filter((line) => line === first || line.end - first.start <= WINDOW_CHARS)
    return { terms: new Set(taken.flatMap(({ terms }) => [...terms])) }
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
  const preservedTexts = preserved.flatMap(({ text }) => text ?? [])
  const windowsByTerm = new Map<string, Window[]>()
  const windows = [summary, ...preservedTexts]
    .flatMap(windowsOf)
    .map((window, index) => ({ ...window, index }))
  for (const window of windows) {
    for (const term of window.terms) {
      const holders = windowsByTerm.get(term)
      if (holders) holders.push(window)
      else windowsByTerm.set(term, [window])
    }
  }
  const files = [...standing, ...reattached.map(({ item }) => item)]
  return {
    text: [summary, ...preservedTexts].join('\n').replaceAll('\\', '/').toLowerCase(),
    windowCount: windows.length,
    windowsByTerm,
    preserved: new Set(preserved),
    reattachedPaths: new Set(reattached.map(({ path }) => path.normalize())),
    documents: [...new Set(files.flatMap(({ detail }) => detail?.termFilter ?? []))].map(readTermFilter),
    isForeign: summary.split('\n').filter(mayBeTranslated).join('\n').length > summary.length / 2,
    flatSummary: flatten(summary),
    flatNote: flatten(note),
  }
}
