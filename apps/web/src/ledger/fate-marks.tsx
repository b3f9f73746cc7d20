import { formatCount } from '@tidemark/contract/format'
import type { Fate, Quoted, Tally } from '@tidemark/contract/memory'
import { totalOf } from '@tidemark/contract/memory-words'
import type { ReactNode } from 'react'
import { Legend, Swatch } from '../charts/legend.tsx'

export const FATES = ['kept', 'blurred', 'lost'] as const
export const FATE_LABELS: Record<Fate, string> = { kept: 'Kept', blurred: 'Blurred', lost: 'Lost' }

/** What is kept is still context; what is lost went to a round. Stripes tell the middle one apart without colour. */
const FILLS: Record<Fate, string> = {
  kept: 'var(--color-context)',
  blurred: 'repeating-linear-gradient(135deg, var(--color-rest) 0 2px, var(--color-line) 2px 4px)',
  lost: 'var(--color-round-soft)',
}

export function FateLegend(): ReactNode {
  return (
    <Legend
      items={FATES.map((fate) => ({ label: FATE_LABELS[fate], mark: <Swatch color={FILLS[fate]} /> }))}
    />
  )
}

export function FateBar({ tally }: { tally: Tally }): ReactNode {
  return (
    <div
      aria-hidden
      className="flex h-3 min-w-16 gap-0.5"
      data-hint={FATES.map((fate) => `${formatCount(tally[fate])} ${fate}`).join(', ')}
    >
      {FATES.filter((fate) => tally[fate] > 0).map((fate) => (
        <span
          key={fate}
          className="rounded-xs"
          style={{ flexGrow: (100 * tally[fate]) / totalOf(tally), background: FILLS[fate] }}
        />
      ))}
    </div>
  )
}

/** A fact's fate, round by round. */
export function FateTrail({ fates }: Pick<Quoted, 'fates'>): ReactNode {
  return fates.map(({ roundNumber, fate }) => (
    <span key={roundNumber} className="inline-flex items-center gap-1.5 whitespace-nowrap">
      {fate && <Swatch color={FILLS[fate]} />}
      {fate ? FATE_LABELS[fate] : 'Unknown'} in round {roundNumber}
    </span>
  ))
}
