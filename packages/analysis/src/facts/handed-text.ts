/** How Tidemark's own texts begin, by which they are known in a transcript. */
import type { LaneItem } from '../sessions/index.ts'

export const NOTE_TITLE = "# Tidemark's record of this session"
export const HANDOFF_OPENING = '# Handoff\nA record of session '

export const isHandedText = (text: string): boolean =>
  text.includes(NOTE_TITLE) || text.includes(HANDOFF_OPENING)

/** The session whose handoff the hook gave to the model in this item. */
export function findHandedSessionId({ kind, text }: LaneItem): string | undefined {
  if (kind !== 'injected' || text?.includes(NOTE_TITLE)) return undefined
  return /^`([\w-]+)`/.exec(text?.split(HANDOFF_OPENING)[1] ?? '')?.[1]
}
