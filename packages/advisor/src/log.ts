/** What the advisor said in a session, and what the user told it. Entries are only ever appended. */
import type { Boundary } from './work.ts'

export const DEFER_MINUTES = 15

export type Advice = {
  type: 'advice'
  atMs: number
  /** Only a `pause` is a suggestion where the advisor limits how often it speaks. */
  kind: 'pause' | 'overflow' | 'cold-cache' | 'asked'
  action: 'compact' | 'handoff'
  isHighPriority: boolean
  boundary: Boundary | null
  count: number
  contextTokens: number | null
}

export type LogEntry =
  | Advice
  /** `untilMs` is null for "until the next boundary". */
  | { type: 'defer'; atMs: number; untilMs: number | null }
  | { type: 'dismiss' | 'resume'; atMs: number }

export function deferEntry(nowMs: number, minutes = DEFER_MINUTES): LogEntry {
  return { type: 'defer', atMs: nowMs, untilMs: nowMs + minutes * 60_000 }
}

export function deferToBoundaryEntry(nowMs: number): LogEntry {
  return { type: 'defer', atMs: nowMs, untilMs: null }
}

export function dismissEntry(nowMs: number): LogEntry {
  return { type: 'dismiss', atMs: nowMs }
}

/** Lifts a deferral or a dismissal. */
export function resumeEntry(nowMs: number): LogEntry {
  return { type: 'resume', atMs: nowMs }
}

/** Leaves out lines that are not entries. */
export function toLogEntries(lines: readonly unknown[]): LogEntry[] {
  return lines.filter((line): line is LogEntry => {
    const { type, atMs } = (line ?? {}) as Partial<LogEntry>
    return Number.isFinite(atMs) && ['advice', 'defer', 'dismiss', 'resume'].includes(type ?? '')
  })
}
