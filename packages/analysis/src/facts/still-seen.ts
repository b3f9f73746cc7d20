/** What the model still saw after a round, arranged for looking facts up in it. */
import type { LaneItem } from '../sessions/index.ts'
import type { KeptIn, Span } from './ledger.ts'
import { sentencesOf } from './passages.ts'
import { readTermFilter } from './term-filter.ts'
import { isEnglish, termsOf } from './terms.ts'

/** A stretch of text short enough for its words to be about one thing. */
export type Window = KeptIn & { index: number; terms: Set<string> }

export type StillSeen = {
  summary: string
  /** The summary and the preserved messages, in lower case and with forward slashes. */
  text: string
  windowCount: number
  windowsByTerm: Map<string, Window[]>
  preserved: ReadonlySet<LaneItem>
  reattachedPaths: ReadonlySet<string>
  /** Files of which only the terms are known. */
  documents: { place: KeptIn['place']; hasTerm: (term: string) => boolean }[]
  /** Some of the summary is in another language, so it quotes such words and need not have translated them. */
  hasOtherLanguage: boolean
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

function windowsOf(text: string, place: 'summary' | 'preserved'): Omit<Window, 'index'>[] {
  const lines = linesOf(text).map((span) => ({
    ...span,
    terms: termsOf(text.slice(span.start, span.end), { hasParts: true }),
  }))
  return lines.map((first, index) => {
    const taken = lines
      .slice(index, index + MAX_WINDOW_LINES)
      .filter((line) => line === first || line.end - first.start <= WINDOW_CHARS)
    const span = { start: first.start, end: taken.at(-1)?.end ?? first.end }
    return {
      place,
      span: place === 'summary' ? span : null,
      terms: new Set(taken.flatMap(({ terms }) => [...terms])),
    }
  })
}

export type Remains = {
  summary: string
  preserved: LaneItem[]
  /** Files that the client put back, with their paths resolved. */
  reattached: { item: LaneItem; path: string }[]
  standing: LaneItem[]
}

export function gatherStillSeen({ summary, preserved, reattached, standing }: Remains): StillSeen {
  const preservedTexts = preserved.flatMap(({ text }) => text ?? [])
  const windowsByTerm = new Map<string, Window[]>()
  const windows = [
    ...windowsOf(summary, 'summary'),
    ...preservedTexts.flatMap((text) => windowsOf(text, 'preserved')),
  ].map((window, index) => ({ ...window, index }))
  for (const window of windows) {
    for (const term of window.terms) {
      const holders = windowsByTerm.get(term)
      if (holders) holders.push(window)
      else windowsByTerm.set(term, [window])
    }
  }
  const documentsOf = (items: LaneItem[], place: KeptIn['place']): StillSeen['documents'] =>
    [...new Set(items.flatMap(({ detail }) => detail?.termFilter ?? []))].map((filter) => ({
      place,
      hasTerm: readTermFilter(filter),
    }))
  return {
    summary,
    text: [summary, ...preservedTexts].join('\n').replaceAll('\\', '/').toLowerCase(),
    windowCount: windows.length,
    windowsByTerm,
    preserved: new Set(preserved),
    reattachedPaths: new Set(reattached.map(({ path }) => path.normalize())),
    documents: [
      ...documentsOf(standing, 'standing'),
      ...documentsOf(
        reattached.map(({ item }) => item),
        'reattached',
      ),
    ],
    hasOtherLanguage: summary.split('\n').some((line) => !isEnglish(line)),
  }
}
