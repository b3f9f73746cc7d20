import type { WindowLimits } from '@tidemark/contract/pages/session'
import { formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { ESTIMATE_DASH } from '../../../charts/chart-style.ts'
import type { XScale, YScale } from './scales.ts'

const LABEL_HEIGHT_PX = 18

/** Labels stand above their lines, clear of the peaks; where the lines are close, both above the upper one. */
export function LimitLines({ limits, x, y }: { limits: WindowLimits; x: XScale; y: YScale }): ReactNode {
  const { windowTokens, thresholdTokens, isEstimated } = limits
  const known = [
    { name: 'Auto-compaction at', tokens: thresholdTokens, stroke: 'stroke-round', fill: 'fill-round' },
    { name: 'Window', tokens: windowTokens, stroke: 'stroke-rest', fill: 'fill-muted' },
  ].flatMap(({ name, tokens, ...colors }) => {
    if (tokens === null) return []
    const label = `${name} ${isEstimated ? '~' : ''}${formatTokens(tokens)}`
    return { ...colors, label, px: Math.round(y.toPx(tokens)) + 0.5 }
  })
  const drawn = known.filter(({ px }) => px >= 0)
  const topPx = drawn.at(-1)?.px
  if (topPx === undefined) {
    return (
      known[0] && (
        <Label yPx={12}>
          <tspan className="fill-muted">↑ {known[0].label}, far above</tspan>
        </Label>
      )
    )
  }
  const labelOf = ({ label, fill }: (typeof drawn)[number], index: number): ReactNode => (
    <tspan key={label} dx={index * 12} className={fill}>
      {label}
    </tspan>
  )
  const isCrowded = drawn.every(({ px }) => px - topPx < LABEL_HEIGHT_PX)
  return (
    <>
      {drawn.map(({ label, px, stroke }) => (
        <path
          key={label}
          d={`M0,${px}H${x.widthPx}`}
          strokeDasharray={isEstimated ? ESTIMATE_DASH : undefined}
          className={stroke}
        />
      ))}
      {isCrowded ? (
        <Label yPx={topPx - 5}>{drawn.map(labelOf)}</Label>
      ) : (
        drawn.map((limit) => (
          <Label key={limit.label} yPx={limit.px - 5}>
            {labelOf(limit, 0)}
          </Label>
        ))
      )}
    </>
  )
}

function Label({ yPx, children }: { yPx: number; children: ReactNode }): ReactNode {
  return (
    <text
      x={4}
      y={yPx}
      strokeWidth={3}
      strokeLinejoin="round"
      paintOrder="stroke"
      className="stroke-card normal-nums"
    >
      {children}
    </text>
  )
}
