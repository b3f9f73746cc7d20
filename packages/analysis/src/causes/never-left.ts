/** Files that were read, never touched again, and carried to the end of the segment. */

import { isScratch } from '../outcomes/index.ts'
import type { Lane } from '../sessions/index.ts'
import { isInside, resolvePath } from '../text/shell/index.ts'
import type { FileUse } from '../window/index.ts'
import { fileName, namesIn } from './case.ts'
import type { SegmentItems, SizedRead } from './segments.ts'

const MIN_TOKENS = 1000
const MIN_CARRIED_REQUESTS = 20
/** Paging through a file, or saying what it holds, is still the first look at it. */
const FIRST_LOOK_REQUESTS = 3
/** Instruction files are named in capitals: AGENTS.md, CONTRIBUTING.md, SKILL.md. */
const INSTRUCTIONS = /^[A-Z_]+\.md$/

/** By file name: the last request at which a call or a reply named it. Infinity if it is the
 * work itself: edited, or asked for by the user. */
export function findLastTouches({ entries }: Lane, fileUses: FileUse[]): Map<string, number> {
  const names = new Set(fileUses.map(({ path }) => fileName(path)))
  const lastTouches = new Map<string, number>()
  const touch = (name: string, requestIndex: number): unknown =>
    lastTouches.set(name, Math.max(requestIndex, lastTouches.get(name) ?? 0))
  for (const entry of entries) {
    if (entry.type === 'round') continue
    const isByUser = entry.kind === 'prompt' || entry.kind === 'command'
    for (const name of namesIn(entry))
      if (names.has(name)) touch(name, isByUser ? Infinity : entry.requestsBefore)
  }
  for (const { kind, path, item } of fileUses)
    touch(fileName(path), kind === 'edit' ? Infinity : item.requestsBefore)
  return lastTouches
}

/** Instructions, plans and saved command output are read in order to be kept in mind. */
function isBriefing(path: string, cwd: string | null): boolean {
  const folder = resolvePath('.', cwd ?? '.')
  if (INSTRUCTIONS.test(fileName(path)) || isScratch(path, [folder])) return true
  return (isInside(path, folder) ? path.slice(folder.length) : path).includes('/.')
}

export function findNeverLeft(
  { endRequestIndex }: SegmentItems,
  reads: SizedRead[],
  lastTouches: Map<string, number>,
  cwd: string | null,
): SizedRead[] {
  return reads.filter(
    ({ tokens, requestIndex, path }) =>
      tokens >= MIN_TOKENS &&
      !isBriefing(path, cwd) &&
      endRequestIndex - requestIndex > MIN_CARRIED_REQUESTS &&
      (lastTouches.get(fileName(path)) ?? 0) <= requestIndex + FIRST_LOOK_REQUESTS,
  )
}
