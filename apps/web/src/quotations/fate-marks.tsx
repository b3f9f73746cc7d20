import type { Quoted, Tally } from '@tidemark/contract/pages/memory'
import { formatCount } from '@tidemark/contract/words/format'
import { listFates, totalOf } from '@tidemark/contract/words/memory'
import type { ReactNode } from 'react'
import { Legend, Swatch } from '../components/legend.tsx'

export const SHOWN_FATES = ['kept', 'dropped'] as const
export const FATE_LABELS: Record<keyof Tally, string> = { kept: 'In the summary', dropped: 'Not found in it' }

/** What is kept is still context; what is dropped went to a round. Stripes tell them apart without colour. */
const FILLS: Record<keyof Tally, string> = {
  kept: 'var(--color-context)',
  dropped: 'repeating-linear-gradient(135deg, var(--color-round-soft) 0 3px, transparent 3px 5px)',
}

export function FateLegend(): ReactNode {
  return <Legend items={SHOWN_FATES.map((fate) => ({ label: FATE_LABELS[fate], color: FILLS[fate] }))} />
}

export function FateBar({ tally }: { tally: Tally }): ReactNode {
  return (
    <div
      aria-hidden
      className="flex h-3 min-w-16 gap-0.5"
      data-hint={SHOWN_FATES.map(
        (fate) => `${formatCount(tally[fate])} ${FATE_LABELS[fate].toLowerCase()}`,
      ).join(', ')}
    >
      {SHOWN_FATES.filter((fate) => tally[fate] > 0).map((fate) => (
        <span
          key={fate}
          className="rounded-xs"
          style={{ flexGrow: (100 * tally[fate]) / totalOf(tally), background: FILLS[fate] }}
        />
      ))}
    </div>
  )
}

/** A quotation's fate, round by round. */
export function FateTrail({ quoted }: { quoted: Quoted }): ReactNode {
  return listFates(quoted).map(({ isKept, text }) => (
    <span key={text} className="inline-flex items-center gap-1.5 whitespace-nowrap">
      {isKept !== null && <Swatch color={FILLS[isKept ? 'kept' : 'dropped']} />}
      {text}
    </span>
  ))
}
