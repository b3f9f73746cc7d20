import type { LaneItem } from '../sessions/index.ts'

export type Section =
  | 'goal'
  | 'instructions'
  | 'decisions'
  | 'failures'
  | 'files'
  | 'state'
  | 'tasks'
  | 'latest'
  | 'steps'
  | 'next'

/** One line of a handoff. Entries of a section are listed in the order in which they are read. */
export type Entry = {
  section: Section
  /** Quotations from the transcript, with a few fixed joining words. */
  text: string
  /** The higher are taken first. From 1 up, the next session can hardly start without it. */
  priority: number
  item: LaneItem | null
}

export const quoted = (text: string): string => `“${text}”`
