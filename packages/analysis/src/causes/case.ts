import type { LaneItem } from '../sessions/index.ts'
import type { Load } from '../window/index.ts'

/**
 * The avoidable causes of a full window. A token is charged to the first that explains it. Standing config is counted
 * apart.
 */
export const WASTE_KINDS = ['rereads', 'whole-files', 'many-tasks', 'never-left'] as const
export type WasteKind = (typeof WASTE_KINDS)[number]

/** One instance of a kind of waste. */
export type Case = Load & {
  /** Where to look in the transcript: the read, or the prompt that began the new task. */
  item: LaneItem
  path: string | null
}

export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
}

/** The words of a prompt, reply or command that could be a file's name, and the file that a call is given. */
export function namesIn({ kind, text, path }: LaneItem): string[] {
  if (kind === 'result') return []
  const words = text?.match(/[\p{L}\p{N}_@+-]+(?:\.[\p{L}\p{N}_-]+)*/gu) ?? []
  return path === null ? words : [...words, fileName(path)]
}
