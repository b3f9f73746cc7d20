import type { Trigger } from '@tidemark/contract/v1/enums'
import type { ReactNode } from 'react'

export const TRIGGER_LABELS: Record<Trigger, string> = { auto: 'Auto', manual: 'Manual', unknown: 'Unknown' }

type TriggerShapeProps = { trigger: Trigger; x: number; y: number; radius?: number }

/** A round inside an SVG: a disc for auto, a diamond for manual, a ring for unknown. */
export function TriggerShape({ trigger, x, y, radius = 4 }: TriggerShapeProps): ReactNode {
  if (trigger === 'auto') return <circle cx={x} cy={y} r={radius} className="fill-round" />
  if (trigger === 'unknown') {
    return <circle cx={x} cy={y} r={radius - 0.75} strokeWidth={1.5} className="fill-card stroke-round" />
  }
  const reach = radius * 1.25
  return (
    <path
      d={`M${x} ${y - reach}l${reach} ${reach}l${-reach} ${reach}l${-reach} ${-reach}z`}
      className="fill-round"
    />
  )
}

export function TriggerMark({ trigger }: { trigger: Trigger }): ReactNode {
  return (
    <span className="inline-flex items-center gap-1 whitespace-nowrap">
      <svg aria-hidden width={12} height={12} className="shrink-0">
        <TriggerShape trigger={trigger} x={6} y={6} />
      </svg>
      {TRIGGER_LABELS[trigger]}
    </span>
  )
}
