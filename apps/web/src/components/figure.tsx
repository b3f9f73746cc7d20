import type { Money } from '@tidemark/contract/pages/common'
import {
  countOf,
  formatBytes,
  formatCount,
  formatMoney,
  formatShare,
  formatTokens,
  shownUsd,
  UNKNOWN,
} from '@tidemark/contract/words/format'
import { createContext, type ReactNode, useContext } from 'react'

/** Inside a link a figure takes no focus of its own, and in a table the arrow keys reach it. */
export const FigureTabIndex = createContext<0 | -1 | undefined>(0)

const exactUsd = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: 'USD',
  maximumFractionDigits: 4,
})
const exactShare = new Intl.NumberFormat('en-US', { style: 'percent', maximumSignificantDigits: 4 })

const UNITS = {
  count: { short: formatCount, exact: formatCount },
  tokens: { short: formatTokens, exact: (tokens: number) => countOf(tokens, 'token') },
  bytes: { short: formatBytes, exact: (bytes: number) => countOf(bytes, 'byte') },
  share: { short: formatShare, exact: (share: number) => exactShare.format(share) },
}

/** Text with more to say on hover or focus. `HintLayer` draws the hint. */
export function Hinted({ hint, children }: { hint: string; children: ReactNode }): ReactNode {
  return (
    <span
      data-hint={hint}
      tabIndex={useContext(FigureTabIndex)}
      className="rounded-xs whitespace-nowrap tabular-nums"
    >
      {children}
    </span>
  )
}

export function Unknown({ reason }: { reason: string }): ReactNode {
  return (
    <Hinted hint={`Unknown: ${reason}`}>
      <span aria-hidden className="cursor-help px-0.5 font-normal text-muted">
        {UNKNOWN}
      </span>
      <span className="sr-only">Unknown: {reason}</span>
    </Hinted>
  )
}

export type FigureProps = {
  value: number | null
  unit: keyof typeof UNITS
  isEstimated?: boolean
  /** Why the value is null, where it is. */
  reason?: string
}

export function Figure({
  value,
  unit,
  isEstimated = false,
  reason = 'not recorded',
}: FigureProps): ReactNode {
  if (value === null) return <Unknown reason={reason} />
  const { short, exact } = UNITS[unit]
  if (isEstimated) return <Hinted hint={`Estimated: ${exact(value)}`}>~{short(value)}</Hinted>
  if (short(value) === exact(value)) return <span className="tabular-nums">{short(value)}</span>
  return <Hinted hint={exact(value)}>{short(value)}</Hinted>
}

type MoneyFigureProps = { money: Money; reason?: string }

export function MoneyFigure({ money, reason = 'no price for this model' }: MoneyFigureProps): ReactNode {
  if (money.usd === null) return <Unknown reason={reason} />
  if (shownUsd(money) === null) return <Unknown reason="a part of it has no price or is not recorded" />
  const isRough = money.isEstimated && Math.abs(money.usd) >= 1
  const size = isRough ? formatMoney(money) : exactUsd.format(money.usd)
  const amount = `${money.isEstimated ? 'Estimated: ' : ''}${size} at list price`
  const hint = money.isPartial ? `${amount}. What has no price or no record is left out.` : amount
  return <Hinted hint={hint}>{formatMoney(money)}</Hinted>
}

type Certain = { estimated: string[]; unknown: Record<string, string> }

/** The props of a `Figure` for one field of an exported row, which knows how certain the field is. */
export function fieldOf<Field extends string>(
  row: Certain & Record<NoInfer<Field>, number | null>,
  field: Field,
): Omit<FigureProps, 'unit'> {
  return { value: row[field], isEstimated: row.estimated.includes(field), reason: row.unknown[field] }
}

/** The props of a `MoneyFigure` for a field in dollars. */
export function moneyOf<Field extends string>(
  row: Certain & Record<NoInfer<Field>, number | null>,
  field: Field,
  isPartial = false,
): { money: Money; reason?: string } {
  const { value, isEstimated = false, reason } = fieldOf(row, field)
  return { money: { usd: value, isEstimated, isPartial }, reason }
}
