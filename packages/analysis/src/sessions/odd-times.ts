/** Setting right the times that a wrong clock wrote. It uses no clock itself, and leaves the stored rows as they are. */
import type { Transcript } from './rows.ts'

const DAY_MS = 86_400_000
/** Before any of these agents existed. */
const EARLIEST_MS = Date.UTC(2023, 0)
/** The longest that a session is taken to last, where it is not known when its file was written. */
const MAX_SPAN_MS = 730 * DAY_MS
/** Where all of a file's times are out, the clock in doubt may be this machine's. Only these are out for certain. */
const [FAR_PAST_MS, FAR_FUTURE_MS] = [Date.UTC(2001, 0), Date.UTC(2060, 0)]

type Timed = { seq: number; atMs: number | null }

function findBounds(timesMs: number[], writtenByMs: number | undefined): [fromMs: number, toMs: number] {
  const firstMs = timesMs.reduce(
    (first, atMs) => (atMs < EARLIEST_MS ? first : Math.min(first, atMs)),
    Infinity,
  )
  const toMs = Math.min(
    writtenByMs === undefined ? firstMs + MAX_SPAN_MS : writtenByMs + DAY_MS,
    FAR_FUTURE_MS,
  )
  return firstMs <= toMs ? [EARLIEST_MS, toMs] : [FAR_PAST_MS, FAR_FUTURE_MS]
}

/**
 * A row with an impossible time takes that of the request or round before it, or else of the first. Items are no
 * evidence, since the first pass does not load them and both passes have to agree.
 */
export function correctOddTimes(transcript: Transcript): Transcript {
  const { metadata, requests, rounds, items } = transcript
  const steps: Timed[] = [...requests, ...rounds]
  const timesMs = [metadata.startedAtMs, metadata.endedAtMs, ...steps.map(({ atMs }) => atMs)].filter(
    (atMs) => atMs !== null,
  )
  const [fromMs, toMs] = findBounds(timesMs, metadata.writtenByMs)
  const isOdd = (atMs: number | null): boolean => atMs !== null && (atMs < fromMs || atMs > toMs)
  if (!timesMs.some(isOdd) && !items.some(({ atMs }) => isOdd(atMs))) return transcript

  const soundMs = timesMs.filter((atMs) => !isOdd(atMs)).sort((a, b) => a - b)
  const [startedAtMs = null, endedAtMs = null] = [soundMs[0], soundMs.at(-1)]
  const anchors = steps.filter(({ atMs }) => atMs !== null && !isOdd(atMs)).sort((a, b) => a.seq - b.seq)
  const correct = <Row extends Timed>(rows: Row[]): Row[] => {
    let passed = 0
    return rows.map((row) => {
      while ((anchors[passed]?.seq ?? Infinity) < row.seq) passed++
      return isOdd(row.atMs) ? { ...row, atMs: anchors[passed - 1]?.atMs ?? startedAtMs } : row
    })
  }
  return {
    ...transcript,
    metadata: {
      ...metadata,
      startedAtMs: isOdd(metadata.startedAtMs) ? startedAtMs : metadata.startedAtMs,
      endedAtMs: isOdd(metadata.endedAtMs) ? endedAtMs : metadata.endedAtMs,
    },
    requests: correct(requests),
    // A duration may be the difference of two times, one of them odd.
    rounds: correct(rounds).map((row) =>
      (row.durationMs ?? 0) > DAY_MS || row.durationMs === 0 ? { ...row, durationMs: null } : row,
    ),
    items: correct(items),
  }
}
