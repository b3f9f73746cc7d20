/** The figures of "Did it help?", the same on the page and in the terminal. */
import type { JudgedChange, MeasureChange } from '../pages/helped.ts'
import { countOf, formatPoints, UNKNOWN } from './format.ts'

type Wording = { name: string; level: (value: number) => string; change: (value: number) => string }

const threeDigits = new Intl.NumberFormat('en-US', {
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
})

function formatRoundChange(value: number): string {
  const size = Math.abs(value).toFixed(2)
  return Number(size) === 0 ? '0' : `${value < 0 ? '−' : '+'}${size}`
}

export const MEASURE_WORDS: Record<MeasureChange['measure'], Wording> = {
  // A request costs a few cents, so whole cents would hide the change.
  cost: {
    name: 'Cost per request',
    level: (usd) => `~$${threeDigits.format(usd)}`,
    change: (share) => `${formatPoints(share)}%`,
  },
  rounds: { name: 'Compactions per session', level: (count) => count.toFixed(2), change: formatRoundChange },
}

export const orUnknown = (value: number | null, format: (value: number) => string): string =>
  value === null ? UNKNOWN : format(value)

export function describeSides({ beforeSessionCount, afterSessionCount, measures }: JudgedChange): string {
  const sample = `${countOf(beforeSessionCount, 'session')} before and ${afterSessionCount} after, at today’s list prices.`
  return measures.some(({ change }) => change)
    ? `${sample} Before and after are plain averages. “Like for like” is the change for the same model, project and output, so it can point the other way. Its range is at least 98% sure.`
    : `${sample} Plain averages of so few can differ widely by chance.`
}
