import type { LaneView } from '@tidemark/contract/pages/session'
import { formatCount } from '@tidemark/contract/words/format'
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react'
import { Sawtooth } from '../chart/sawtooth.tsx'
import { peakOf, xScale, yScale } from '../chart/scales.ts'
import { wholeRange } from '../chart/zoom.ts'
import { useWidth } from '../use-width.ts'

const HEIGHT_PX = 40
const SETTLE_MS = 150

type MinimapProps = { lane: LaneView; requestIndex: number | null; onJump: (requestIndex: number) => void }

/** The sawtooth in small, with the reader's place on it. Dragging that place jumps. */
export function Minimap({ lane, requestIndex, onJump }: MinimapProps): ReactNode {
  const [ref, widthPx] = useWidth()
  // Holds the thumb where it was put until the list reports a new place.
  const [moved, setMoved] = useState<{ from: number | null; to: number } | null>(null)
  const timer = useRef<number>(undefined)
  const requestCount = lane.contextTokens.length
  const shown = moved && moved.from === requestIndex ? moved.to : requestIndex
  const x = useMemo(() => xScale(wholeRange(requestCount), widthPx), [requestCount, widthPx])
  const sawtooth = useMemo(() => {
    const y = yScale(Math.max(1, peakOf(lane.contextTokens)) * 1.05, HEIGHT_PX)
    return <Sawtooth lane={lane} x={x} y={y} strokeWidth={1.25} />
  }, [lane, x])
  if (moved && moved.from !== requestIndex) setMoved(null)
  useEffect(() => () => clearTimeout(timer.current), [])

  function move(to: number): void {
    setMoved({ from: requestIndex, to })
    clearTimeout(timer.current)
    timer.current = window.setTimeout(() => onJump(to), SETTLE_MS)
  }

  return (
    <div
      ref={ref}
      className="relative mt-2 rounded-xs outline-offset-2 outline-context has-focus-visible:outline-2"
    >
      <svg aria-hidden height={HEIGHT_PX} className="block w-full overflow-visible">
        {sawtooth}
        {shown !== null && (
          <path
            d={`M${x.toPx(shown + 0.5)},-2V${HEIGHT_PX + 2}`}
            strokeWidth={2}
            strokeLinecap="round"
            className="stroke-ink"
          />
        )}
      </svg>
      <input
        type="range"
        aria-label="Jump to a request"
        aria-valuetext={`Request ${formatCount((shown ?? 0) + 1)}`}
        max={requestCount - 1}
        value={shown ?? 0}
        onChange={(event) => move(event.target.valueAsNumber)}
        className="absolute -inset-x-2 top-0 h-full cursor-pointer opacity-0"
        style={{ width: widthPx + 16 }}
      />
    </div>
  )
}
