import type { SimpleCommand } from '../text/shell/index.ts'

const MAX_LABEL_CHARS = 100

/** Makes one short line of a text. */
export function toLabel(text: string): string {
  const characters = Array.from(
    text
      .slice(0, 4 * MAX_LABEL_CHARS)
      .replace(/\s+/g, ' ')
      .trim(),
  )
  return characters.length <= MAX_LABEL_CHARS
    ? characters.join('')
    : `${characters.slice(0, MAX_LABEL_CHARS - 1).join('')}…`
}

export function labelOf({ program, args }: SimpleCommand): string {
  return toLabel([program, ...args].join(' '))
}
