/** Minutes, or until the next boundary. */
export type Deferral = number | 'boundary'

const MAX_MINUTES = 7 * 24 * 60
export const DEFERRAL_HELP = `Give minutes, from 1 to ${MAX_MINUTES}, or "boundary".`

/** Also "30m" and "30 minutes". Null for anything else. */
export function parseDeferral(typed: string): Deferral | null {
  if (typed.toLowerCase() === 'boundary') return 'boundary'
  const minutes = Number(/^(\d+) ?(?:m|mins?|minutes?)?$/i.exec(typed)?.[1])
  return minutes >= 1 && minutes <= MAX_MINUTES ? minutes : null
}
