/** The one number formatter, for the dashboard and the terminal. Null is always a dash. */
import type { Money } from '../pages/common.ts'

export const UNKNOWN = '–'
const MINUS = '−'

/** The first `Intl` object takes 15 ms to make, which the status line cannot spare. */
function withDecimals(digits: number): { format(value: number): string } {
  let formatter: Intl.NumberFormat | undefined
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits }
  return { format: (value: number) => (formatter ??= new Intl.NumberFormat('en-US', options)).format(value) }
}

const whole = withDecimals(0)
const cents = withDecimals(2)

function scaled(value: number, units: readonly string[]): string {
  let amount = Math.abs(value) < 1000 ? Math.round(Math.abs(value)) : Number(Math.abs(value).toPrecision(3))
  let step = 0
  while (amount >= 1000 && step < units.length - 1) {
    amount /= 1000
    step += 1
  }
  return `${value < 0 && amount > 0 ? MINUS : ''}${Number(amount.toPrecision(3))}${units[step]}`
}

/** 21,378 */
export function formatCount(count: number | null): string {
  return count === null ? UNKNOWN : whole.format(count).replace('-', MINUS)
}

/** 842, 41.3k, 1.2M */
export function formatTokens(tokens: number | null): string {
  return tokens === null ? UNKNOWN : scaled(tokens, ['', 'k', 'M', 'B', 'T'])
}

/** 842 B, 41.3 KB, 68 MB; a KB is 1,000 bytes. */
export function formatBytes(bytes: number | null): string {
  return bytes === null ? UNKNOWN : scaled(bytes, [' B', ' KB', ' MB', ' GB', ' TB'])
}

/** $0.42, <$0.01, $2,022 */
export function formatUsd(usd: number | null): string {
  if (usd === null) return UNKNOWN
  const size = Math.abs(usd)
  if (size > 0 && size < 0.005) return usd > 0 ? '<$0.01' : `>${MINUS}$0.01`
  return `${usd < 0 ? MINUS : ''}$${size >= 999.995 ? whole.format(size) : cents.format(size)}`
}

/** ~$0.42, ~$6.50, ~$39, about −$1.10: a tilde beside a minus is hard to read. */
export function formatEstimatedUsd(usd: number | null): string {
  if (usd === null) return UNKNOWN
  const size = Math.abs(usd)
  const amount =
    size >= 9.95 ? `$${whole.format(size)}` : formatUsd(size < 1 ? size : Number(size.toFixed(1)))
  if (usd >= 0) return `~${amount}`
  return size < 0.005 ? `~${formatUsd(0)}` : `about ${MINUS}${amount}`
}

/** A partial sum is shown only if it is above zero, since it would otherwise read as free, or as a saving. */
export function shownUsd({ usd, isPartial }: Money): number | null {
  return isPartial && (usd ?? 0) <= 0 ? null : usd
}

/** A sum that leaves something out is not exact either. */
export function formatMoney(money: Money): string {
  return (money.isEstimated || money.isPartial ? formatEstimatedUsd : formatUsd)(shownUsd(money))
}

/** 87%, 4.2%, <0.1%; never rounded to all or nothing. */
export function formatShare(share: number | null): string {
  if (share === null) return UNKNOWN
  const percent = Math.abs(share) * 100
  if (share > 0 && percent < 0.1) return '<0.1%'
  if (share < 1 && share >= 0.995) return '>99%'
  const digits = percent < 10 ? Number(percent.toFixed(1)) : Math.round(percent)
  return `${share < 0 && digits > 0 ? MINUS : ''}${formatCountOrDecimal(digits)}%`
}

function formatCountOrDecimal(value: number): string {
  return value >= 1000 ? formatCount(value) : String(value)
}

/** A difference of two shares, in percentage points: +21, −24, 0 */
export function formatPoints(gap: number): string {
  const points = Math.round(Math.abs(gap) * 100)
  return points === 0 ? '0' : `${gap < 0 ? MINUS : '+'}${points}`
}

/** 45s, 2m 05s, 3h 20m, 2d 4h */
export function formatDuration(durationMs: number | null): string {
  if (durationMs === null) return UNKNOWN
  const seconds = Math.round(durationMs / 1000)
  const minutes = Math.floor(seconds / 60)
  const hours = Math.floor(minutes / 60)
  if (seconds < 60) return `${seconds}s`
  if (minutes < 60) return `${minutes}m ${String(seconds % 60).padStart(2, '0')}s`
  if (hours < 24) return `${hours}h ${String(minutes % 60).padStart(2, '0')}m`
  return `${Math.floor(hours / 24)}d ${hours % 24}h`
}

/** 1 round, 1,204 files */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`
}

/** The last part of a project's folder, or the last two where that is only a number, as a worktree's often is. */
export function projectName(project: string | null): string {
  if (project === null) return UNKNOWN
  const parts = project.split(/[\\/]/).filter((part) => part !== '')
  return parts.slice(/^\d+$/.test(parts.at(-1) ?? '') ? -2 : -1).join('/') || project
}
