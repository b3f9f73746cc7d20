/** How Tidemark's own texts begin, by which they are known in a transcript. */
import type { LaneItem } from '../../sessions/index.ts'

export const NOTE_TITLE = "# Tidemark's record of this session"
export const HANDOFF_OPENING = '# Handoff\nA record of session '

export const isHandedText = (text: string): boolean =>
  text.includes(NOTE_TITLE) || text.includes(HANDOFF_OPENING)

/** The line that the hook offers after `/clear`. */
const CONTINUATION = /^Continue from \S*tidemark-handoff-([\w-]+)\.md/

/** The session whose handoff this item gave to the model, or sent it to. */
export function findHandedSessionId({ kind, text }: LaneItem): string | undefined {
  if (kind === 'prompt') return CONTINUATION.exec(text ?? '')?.[1]
  if (kind !== 'injected' || text?.includes(NOTE_TITLE)) return undefined
  return /^`([\w-]+)`/.exec(text?.split(HANDOFF_OPENING)[1] ?? '')?.[1]
}
