import type { ListedSession } from '@tidemark/contract/pages/sessions'
import { countOf, formatTokens } from '@tidemark/contract/words/format'
import { scaleLinear } from 'd3-scale'
import type { ReactNode } from 'react'
import { TriggerShape } from '../components/trigger-mark.tsx'

const WIDTH = 168
const HEIGHT = 36
const MARK_RADIUS = 3
/** Room for the marks of the rounds. */
const TOP = 10
const SIDE = 4
/** Sessions up to the common window share one scale, so a light one looks light. */
const LEAST_CEILING_TOKENS = 200_000

/** A session's context by request, with a mark at each round. */
export function Sparkline({ session }: { session: ListedSession }): ReactNode {
  const { points, rounds } = session.sparkline
  const lastIndex = points.at(-1)?.[0]
  if (lastIndex === undefined) return <span className="text-xs text-muted">Not recorded</span>

  const ceiling = points.reduce((most, [, tokens]) => Math.max(most, tokens), LEAST_CEILING_TOKENS)
  const x = scaleLinear([0, lastIndex || 1], [SIDE, WIDTH - SIDE]).clamp(true)
  const y = scaleLinear([0, ceiling], [HEIGHT, TOP])
  const steps = points.map(([index, tokens]) => `${x(index).toFixed(1)} ${y(tokens).toFixed(1)}`)
  const line = `M${steps.join('L')}H${WIDTH - SIDE}`

  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an img element cannot hold a drawing
    <svg
      role="img"
      aria-label={`Context peaking at ${formatTokens(session.peakContextTokens)} tokens, with ${countOf(rounds.length, 'compaction')}`}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      className="block w-24 sm:w-42"
    >
      <path d={`${line}V${HEIGHT}H${SIDE}z`} className="fill-context/12" />
      <path d={line} strokeWidth={1.25} strokeLinejoin="round" className="fill-none stroke-context" />
      {rounds.map(({ requestsBefore, trigger }, index) => (
        <g key={index} transform={`translate(${x(Math.min(requestsBefore - 0.5, lastIndex))})`}>
          <path d={`M0 ${TOP - MARK_RADIUS}V${HEIGHT}`} className="stroke-round/50" />
          <TriggerShape trigger={trigger} x={0} y={MARK_RADIUS + 1} radius={MARK_RADIUS} />
        </g>
      ))}
    </svg>
  )
}
