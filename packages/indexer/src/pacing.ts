/** A second pass that takes seconds would hold up a live session's next lines, so it waits for a pause. */

/** A quicker one runs at once. */
const SLOW_FROM_MS = 500
/** As multiples of its duration: the pause that it waits for, and the longest that it waits. */
const [PAUSE_FACTOR, PATIENCE_FACTOR] = [2, 30]

type Slow = { durationMs: number; firstChangeAtMs: number | null; lastChangeAtMs: number }

export class Pacing {
  private readonly slow = new Map<number, Slow>()

  noteDerived(sessionKey: number, durationMs: number): void {
    if (durationMs < SLOW_FROM_MS) this.slow.delete(sessionKey)
    else this.slow.set(sessionKey, { durationMs, firstChangeAtMs: null, lastChangeAtMs: 0 })
  }

  noteChange(sessionKey: number, nowMs: number): void {
    const slow = this.slow.get(sessionKey)
    if (!slow) return
    slow.firstChangeAtMs ??= nowMs
    slow.lastChangeAtMs = nowMs
  }

  isPostponed(sessionKey: number, nowMs: number): boolean {
    const { durationMs = 0, firstChangeAtMs = null, lastChangeAtMs = 0 } = this.slow.get(sessionKey) ?? {}
    return (
      firstChangeAtMs !== null &&
      nowMs - lastChangeAtMs < PAUSE_FACTOR * durationMs &&
      nowMs - firstChangeAtMs < PATIENCE_FACTOR * durationMs
    )
  }

  /** Whether any session's wait has ended since the last call. */
  takeDue(nowMs: number): boolean {
    const due = [...this.slow].filter(
      ([key, { firstChangeAtMs }]) => firstChangeAtMs !== null && !this.isPostponed(key, nowMs),
    )
    for (const [, slow] of due) slow.firstChangeAtMs = null
    return due.length > 0
  }
}
