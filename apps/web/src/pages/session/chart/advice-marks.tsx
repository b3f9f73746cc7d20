import type { ReplayedAdvice } from '@tidemark/contract/pages/advisor'
import { countOf, formatCount, formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Legend } from '../../../components/legend.tsx'
import type { XScale, YScale } from './scales.ts'
import { isInRange } from './zoom.ts'

type Advice = ReplayedAdvice['items'][number]

const KINDS = [
  { kind: 'pause', noun: 'suggestion', path: 'M0 5l-5-9h10z', className: 'fill-ink stroke-card' },
  { kind: 'overflow', noun: 'overflow warning', path: 'M0 4l-4-7h8z', className: 'fill-card stroke-ink' },
  {
    kind: 'cold-cache',
    noun: 'cold-cache warning',
    path: 'M0 5l-5-9h10z',
    className: 'fill-cache-miss stroke-card',
  },
]
const LIFT_PX = 8
const STACK_PX = 11

function AdviceIcon({ kind }: { kind: string }): ReactNode {
  const { path, className } = KINDS.find((each) => each.kind === kind) ?? {}
  return (
    <svg aria-hidden width={14} height={14} viewBox="-7 -7 14 14" className="shrink-0">
      <path d={path} strokeWidth={1.25} strokeLinejoin="round" className={className} />
    </svg>
  )
}

/** What the advisor would have said, each mark pointing down at its request. */
export function AdviceMarks({ advice, x, y }: { advice: Advice[]; x: XScale; y: YScale }): ReactNode {
  return (
    <ul aria-label="The advisor would have said">
      {advice.map(({ kind, requestIndex, contextTokens, text }, index) => {
        if (!isInRange(x.range, requestIndex + 0.5)) return null
        const stackedCount = advice
          .slice(Math.max(0, index - 2), index)
          .filter((earlier) => x.toPx(requestIndex) - x.toPx(earlier.requestIndex) < LIFT_PX).length
        const hint = `${text} (request ${formatCount(requestIndex + 1)}, ${formatTokens(contextTokens)} tokens)`
        return (
          <li
            key={index}
            aria-label={hint}
            data-hint={hint}
            className="absolute -translate-1/2"
            style={{
              left: x.toPx(requestIndex + 0.5),
              top: y.toPx(contextTokens) - LIFT_PX - stackedCount * STACK_PX,
            }}
          >
            <AdviceIcon kind={kind} />
          </li>
        )
      })}
    </ul>
  )
}

export function AdviceKey({ advice }: { advice: Advice[] }): ReactNode {
  if (advice.length === 0) return <p className="text-xs text-muted">The advisor would have stayed quiet.</p>
  const items = KINDS.flatMap(({ kind, noun }) => {
    const count = advice.filter((each) => each.kind === kind).length
    return count === 0 ? [] : { label: countOf(count, noun), mark: <AdviceIcon kind={kind} /> }
  })
  return <Legend items={items} />
}
