/** The time in a notice such as "resets 1:30pm (Asia/Calcutta)" or "resets Jul 25 at 2pm (Europe/Rome)". */

const DAY_MS = 86_400_000
const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec'
const RESET =
  /resets (?:([A-Z][a-z]{2}) (\d\d?)(?:, \d{4})?(?:,| at) )?(\d\d?)(?::(\d\d))?\s?([ap])m \(([\w/+-]{1,40})\)/

/** How far the zone's clocks are ahead of UTC at a time. Throws for a zone that is not known. */
function offsetMs(timeZone: string, atMs: number): number {
  const name = new Date(atMs).toLocaleString('en-US', { timeZone, timeZoneName: 'longOffset' })
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(name) ?? []
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000
}

/** The first such time after `atMs`. The client leaves the date out when it is within a day. */
export function parseResetTime(text: string, atMs: number): number | null {
  const [, month, day, hour, minute = 0, half, timeZone] = RESET.exec(text) ?? []
  if (timeZone === undefined) return null
  const timeOfDayMs = (((Number(hour) % 12) + (half === 'p' ? 12 : 0)) * 60 + Number(minute)) * 60_000
  try {
    const today = new Date(atMs + offsetMs(timeZone, atMs))
    const candidatesMs = [0, 1].map((step) => {
      const dayMs = month
        ? Date.UTC(today.getUTCFullYear() + step, MONTHS.indexOf(month) / 3, Number(day))
        : today.setUTCHours(0, 0, 0, 0) + step * DAY_MS
      const wallMs = dayMs + timeOfDayMs
      return wallMs - offsetMs(timeZone, wallMs - offsetMs(timeZone, wallMs))
    })
    // The notice drops the seconds, so a reset in this very minute is not tomorrow's.
    return candidatesMs.find((resetsAtMs) => resetsAtMs > atMs - 60_000) ?? null
  } catch {
    return null
  }
}
