/** What the advisor said in a session, and what the user told it. Notes are only ever appended. */
import type { Boundary } from './work.ts'

export const DEFER_MINUTES = 15

export type Advice = {
  type: 'advice'
  atMs: number
  /** Only a `pause` is a suggestion in the sense of the limits on nagging. */
  kind: 'pause' | 'overflow' | 'cold-cache' | 'asked'
  action: 'compact' | 'handoff'
  isHighPriority: boolean
  boundary: Boundary | null
  count: number
  contextTokens: number | null
}

export type Note =
  | Advice
  /** `untilMs` is null for "until the next boundary". */
  | { type: 'defer'; atMs: number; untilMs: number | null }
  | { type: 'dismiss' | 'resume'; atMs: number }

export function deferNote(nowMs: number, minutes = DEFER_MINUTES): Note {
  return { type: 'defer', atMs: nowMs, untilMs: nowMs + minutes * 60_000 }
}

export function deferToBoundaryNote(nowMs: number): Note {
  return { type: 'defer', atMs: nowMs, untilMs: null }
}

export function dismissNote(nowMs: number): Note {
  return { type: 'dismiss', atMs: nowMs }
}

/** Lifts a deferral or a dismissal. */
export function resumeNote(nowMs: number): Note {
  return { type: 'resume', atMs: nowMs }
}

/** Leaves out lines that are not notes. */
export function toNotes(lines: readonly unknown[]): Note[] {
  return lines.filter((line): line is Note => {
    const { type, atMs } = (line ?? {}) as Partial<Note>
    return Number.isFinite(atMs) && ['advice', 'defer', 'dismiss', 'resume'].includes(type ?? '')
  })
}
