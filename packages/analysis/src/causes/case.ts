import type { LaneItem } from '../sessions/index.ts'
import type { Load } from '../window/index.ts'

/** In the order in which they take tokens: what one has taken, no later one can. Standing config is apart. */
export const WASTE_KINDS = ['rereads', 'whole-files', 'many-tasks', 'never-left'] as const
export type WasteKind = (typeof WASTE_KINDS)[number]

/** One instance of a habit. */
export type Case = Load & {
  /** Where to look in the transcript: the read, or the prompt that began the new task. */
  item: LaneItem
  path: string | null
}
