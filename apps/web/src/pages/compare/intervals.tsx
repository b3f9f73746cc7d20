import type { Interval } from '@tidemark/contract/v1/common'
import { formatEnds } from '@tidemark/contract/words/compare'
import type { ReactNode } from 'react'
import { Unknown } from '../../components/figure.tsx'

type IntervalBarProps = {
  interval: Interval | null
  /** Zero is the line in the middle, and each edge lies this far from it. */
  reach: number
  /** A text colour, and the height where it is not that of one line. */
  className: string
  isHollow?: boolean
}

/** The widest of some intervals, as a `reach`. */
export function reachOf(intervals: (Interval | null)[], least: number): number {
  return Math.max(least, ...intervals.flatMap((interval) => (interval ? [-interval.low, interval.high] : [])))
}

/** An estimate as a dot, and its interval as a line through it. */
export function IntervalBar(props: IntervalBarProps): ReactNode {
  const { interval, reach, className, isHollow } = props
  const x = (value: number): string => `${50 + (value / reach) * 50}%`
  return (
    <svg aria-hidden height={24} className={`block w-0 grow overflow-visible ${className}`}>
      <line x1="50%" x2="50%" y1={0} y2="100%" shapeRendering="crispEdges" className="stroke-rest" />
      {interval && (
        <g strokeWidth={2} stroke="currentColor">
          <line x1={x(interval.low)} x2={x(interval.high)} y1="50%" y2="50%" strokeLinecap="round" />
          <circle cx={x(interval.value)} cy="50%" r={4} className={isHollow ? 'fill-card' : 'fill-current'} />
        </g>
      )}
    </svg>
  )
}

type EstimateProps = { interval: Interval | null; format: (value: number) => string; reason: string }

/** An estimate as a figure, over its interval. `reason` says why there is none. */
export function Estimate({ interval, format, reason }: EstimateProps): ReactNode {
  if (interval === null) return <Unknown reason={reason} />
  return (
    <>
      <b className="font-semibold">{format(interval.value)}</b>
      <div className="text-xs whitespace-nowrap text-muted">{formatEnds(interval, format)}</div>
    </>
  )
}
