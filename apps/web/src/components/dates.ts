/** Times are shown in the server's zone, since its days are the ones that filters and daily charts use. */
import type { Period } from '@tidemark/contract/v1/common'
import { UNKNOWN } from '@tidemark/contract/words/format'
import { serverTimeZone } from '../api/live.ts'

function createFormat(options: Intl.DateTimeFormatOptions, timeZone?: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat('en-US', { ...options, timeZone })
  } catch {
    // A zone can be newer than the browser.
    return new Intl.DateTimeFormat('en-US', options)
  }
}

function inServerZone(options: Intl.DateTimeFormatOptions): () => Intl.DateTimeFormat {
  let latest: { timeZone?: string; format: Intl.DateTimeFormat } | undefined
  return () => {
    const timeZone = serverTimeZone()
    if (!latest || latest.timeZone !== timeZone)
      latest = { timeZone, format: createFormat(options, timeZone) }
    return latest.format
  }
}

const DATE_TIME = { dateStyle: 'medium', timeStyle: 'short', hourCycle: 'h23' } as const

const date = inServerZone({ dateStyle: 'medium' })
const dateTime = inServerZone(DATE_TIME)
const time = inServerZone({ timeStyle: 'short', hourCycle: 'h23' })

/** The zone of the times on screen, if its clock differs from the browser's. */
export function foreignTimeZone(): string | undefined {
  const nowMs = Date.now()
  const isSameClock = dateTime().format(nowMs) === createFormat(DATE_TIME).format(nowMs)
  return isSameClock ? undefined : serverTimeZone()
}

/** Mar 14, 2026 */
export function formatDate(at: string | number | Date): string {
  return date().format(new Date(at))
}

/** Mar 14, 2026, 09:05 */
export function formatDateTime(at: string | number | null): string {
  return at === null ? UNKNOWN : dateTime().format(new Date(at))
}

/** 09:05 */
export function formatTime(at: string | number): string {
  return time().format(new Date(at))
}

/** Mar 2 – 14, 2026 */
export function formatPeriod(period: NonNullable<Period>): string {
  return date().formatRange(new Date(period.from), new Date(period.to))
}
