import { formatCount, formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { wholeTicks } from '../../../charts/value-axis.ts'
import { type XScale, type YScale } from './scales.ts'

export function TokenAxis({ x, y }: { x: XScale; y: YScale }): ReactNode {
  return (
    <svg aria-hidden className="absolute size-full overflow-visible">
      {wholeTicks(0, y.topTokens).map((tokens) => (
        <g key={tokens} transform={`translate(0 ${Math.round(y.toPx(tokens)) + 0.5})`}>
          <line x2={x.widthPx} className={tokens === 0 ? 'stroke-rest' : 'stroke-line/70'} />
          <text x={-8} y={4} textAnchor="end" className="fill-muted">
            {formatTokens(tokens)}
          </text>
        </g>
      ))}
    </svg>
  )
}

/** A step can come out a third shorter than this. */
const USUAL_TICK_GAP_PX = 120
const TITLE_WIDTH_PX = 32

export function RequestAxis({ x }: { x: XScale }): ReactNode {
  const numbers = wholeTicks(x.range.from + 0.5, x.range.to + 0.5, x.widthPx / USUAL_TICK_GAP_PX)
  return (
    <svg aria-hidden className="mt-1 block h-5 w-full overflow-visible fill-muted">
      <text x={-40} y={16}>
        Request
      </text>
      {numbers.map((number) => {
        const px = x.toPx(number - 0.5)
        return (
          px > TITLE_WIDTH_PX &&
          px < x.widthPx - 4 && (
            <text key={number} x={px} y={16} textAnchor="middle">
              {formatCount(number)}
            </text>
          )
        )
      })}
    </svg>
  )
}
