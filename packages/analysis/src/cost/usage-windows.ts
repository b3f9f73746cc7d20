/** The periods by which subscriptions meter usage: those that readings name, and five-hour ones inferred for the rest. */
import { countAtMost, groupBy } from '../lists.ts'

const MINUTE_MS = 60_000
export const INFERRED_WINDOW_MINUTES = 300
/** One window's reset time differs by some seconds from reading to reading. */
const SAME_RESET_MS = 2 * MINUTE_MS

export type Span = { startMs: number; endMs: number }

/** All the readings with one reset time. `fullAtMs` is the first at 100%. */
export type WindowReadings = {
  windowMinutes: number
  plan: string | null
  resetsAtMs: number
  lastAtMs: number
  usedPercent: number
  fullAtMs: number | null
}

export type PlanWindow = Span & {
  windowMinutes: number
  usedPercent: number | null
  fullAtMs: number | null
  /** Set where it overlaps another account's window: the reset times by which its own sessions are known. */
  ownResets?: Span
}

/** The readings of each window, in the order of their resets. They must all be of one length. */
export function groupByReset<Row extends { resetsAtMs: number }>(rows: Row[]): [Row, ...Row[]][] {
  const groups: [Row, ...Row[]][] = []
  for (const row of rows.toSorted((a, b) => a.resetsAtMs - b.resetsAtMs)) {
    const group = groups.at(-1)
    if (group && row.resetsAtMs - group[0].resetsAtMs <= SAME_RESET_MS) group.push(row)
    else groups.push([row])
  }
  return groups
}

function toWindows(rows: WindowReadings[]): PlanWindow[] {
  const windows = groupByReset(rows).map((group) => {
    const [{ windowMinutes, resetsAtMs, plan }] = group
    const fullTimesMs = group.flatMap(({ fullAtMs }) => fullAtMs ?? [])
    return {
      windowMinutes,
      plan,
      startMs: resetsAtMs - windowMinutes * MINUTE_MS,
      endMs: resetsAtMs,
      resets: { startMs: resetsAtMs, endMs: resetsAtMs + SAME_RESET_MS },
      lastAtMs: Math.max(...group.map(({ lastAtMs }) => lastAtMs)),
      usedPercent: Math.max(...group.map(({ usedPercent }) => usedPercent)),
      fullAtMs: fullTimesMs.length > 0 ? Math.min(...fullTimesMs) : null,
    }
  })
  // A provider may reset a limit early. One that is still read after the next has begun is another account's.
  for (const ofPlan of groupBy(windows, ({ plan }) => plan).values()) {
    ofPlan.forEach((window, index) => {
      const nextStartMs = ofPlan[index + 1]?.startMs ?? Infinity
      if (window.lastAtMs < nextStartMs + SAME_RESET_MS) window.endMs = Math.min(window.endMs, nextStartMs)
    })
  }
  let openUntilMs = -Infinity
  return windows.map(({ plan: _plan, lastAtMs: _lastAtMs, resets, ...window }, index) => {
    const nextStartMs = windows[index + 1]?.startMs ?? Infinity
    const overlapMs = Math.max(openUntilMs - window.startMs, window.endMs - nextStartMs)
    openUntilMs = Math.max(openUntilMs, window.endMs)
    return { ...window, ownResets: overlapMs > SAME_RESET_MS ? resets : undefined }
  })
}

/** One agent's recorded windows, by start within each length. */
export function findRecordedWindows(rows: WindowReadings[]): PlanWindow[] {
  return [...groupBy(rows, ({ windowMinutes }) => windowMinutes).values()].flatMap(toWindows)
}

/** The time in which no window has to be inferred, in order: that of five-hour windows, and of plans that have none. */
export function findRecordedSpans(recorded: PlanWindow[]): Span[] {
  const short = recorded.filter(({ windowMinutes }) => windowMinutes === INFERRED_WINDOW_MINUTES)
  const endsMs = short.map(({ endMs }) => endMs)
  const holdsShort = ({ startMs, endMs }: Span): boolean =>
    (short[countAtMost(endsMs, startMs)]?.startMs ?? Infinity) < endMs
  const others = recorded.filter((window) => !holdsShort(window))
  const spans: Span[] = []
  for (const { startMs, endMs } of [...short, ...others].sort((a, b) => a.startMs - b.startMs)) {
    const last = spans.at(-1)
    if (last && startMs <= last.endMs) last.endMs = Math.max(last.endMs, endMs)
    else spans.push({ startMs, endMs })
  }
  return spans
}

/** A window opens with the first request made while none is open, and ends early where a recorded one begins. */
export function inferWindows(uncoveredTimesMs: Iterable<number>, recorded: Span[]): PlanWindow[] {
  const recordedStartsMs = recorded.map(({ startMs }) => startMs)
  const windows: PlanWindow[] = []
  for (const startMs of Float64Array.from(uncoveredTimesMs).sort()) {
    if (startMs < (windows.at(-1)?.endMs ?? -Infinity)) continue
    const nextStartMs = recordedStartsMs[countAtMost(recordedStartsMs, startMs)] ?? Infinity
    const endMs = Math.min(startMs + INFERRED_WINDOW_MINUTES * MINUTE_MS, nextStartMs)
    windows.push({
      startMs,
      endMs,
      windowMinutes: INFERRED_WINDOW_MINUTES,
      usedPercent: null,
      fullAtMs: null,
    })
  }
  return windows
}
