/** The conversation as turns, and how to quote them briefly. */
import { passagesOf, plain, shorten } from '../facts/index.ts'
import type { LaneItem } from '../sessions/index.ts'

/** The user's words, and all that follows up to their next. */
export type Turn = { words: string | null; items: LaneItem[] }

function wordsOf({ kind, name, text, detail }: LaneItem): string | null {
  if (kind === 'command') return text && name !== '/compact' ? `${name} ${text}` : null
  return kind === 'prompt' ? text : (detail?.userWords ?? null)
}

export function splitTurns(items: LaneItem[]): Turn[] {
  const turns: Turn[] = []
  for (const item of items) {
    const words = wordsOf(item)
    if (words || turns.length === 0) turns.push({ words: words && plain(words), items: [] })
    turns.at(-1)?.items.push(item)
  }
  return turns
}

export const repliesOf = ({ items }: Turn): LaneItem[] => items.filter(({ kind }) => kind === 'reply')
export const lastActionOf = ({ items }: Turn): LaneItem | undefined =>
  items.findLast(({ kind, detail }) => (kind === 'reply' || kind === 'call') && !detail?.isByUser)

/** With its headings, and without its code. */
export function proseOf({ text }: LaneItem): string {
  const prose = passagesOf(text ?? '')
    .flatMap(({ text, heading }, index, all) =>
      heading && heading !== all[index - 1]?.heading ? [heading, text] : text,
    )
    .join(' … ')
  return prose || plain(text ?? '')
}

/** People put the point first or last. */
export function keepEnds(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text
  const tail = text.slice(-Math.floor(maxChars / 3)).replace(/^\S*\s/, '')
  return `${shorten(text, maxChars - tail.length)} ${tail}`.toWellFormed()
}
