import { wilsonInterval } from '../../packages/analysis/src/compare/intervals.ts'

/** With its counts and its Wilson 95% interval. */
export function formatRatio(count: number, total: number): string {
  if (total === 0) return 'no cases'
  const { value, low, high } = wilsonInterval(count / total, total)
  return `${value.toFixed(2)} (${count}/${total}; ${low.toFixed(2)} to ${high.toFixed(2)})`
}
