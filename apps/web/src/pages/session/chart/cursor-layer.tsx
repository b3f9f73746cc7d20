import { type KeyboardEvent, type MouseEvent, type ReactNode, use, useRef, useState } from 'react'
import { type Reading, ReadingBox } from '../../../charts/chart-tooltip.tsx'
import { useChangeSearch } from '../../../url/filter.ts'
import { HasText } from '../route.tsx'
import { atRequest, type SessionSearch } from '../search.ts'
import { KEYS_HELP_ID } from './chart-key.tsx'
import { requestAfterKey } from './cursor-keys.ts'
import type { LayerProps } from './sawtooth.tsx'
import { requestAtPx } from './scales.ts'
import { useWheelZoom } from './use-wheel-zoom.ts'
import type { Zoom } from './use-zoom.ts'
import { clamp, revealRequest, zoomRange } from './zoom.ts'

/** A shorter drag is a click by an unsteady hand. */
const SHORTEST_DRAG_PX = 6
const READOUT_WIDTH_PX = 200

type CursorLayerProps = LayerProps & { zoom: Zoom; label: string; read: (requestIndex: number) => Reading }
type Drag = { startPx: number; endPx: number }

/** Lies over the plot and takes the pointer and the keyboard. Its state redraws nothing beneath it. */
export function CursorLayer({ lane, x, y, zoom, label, read }: CursorLayerProps): ReactNode {
  const changeSearch = useChangeSearch<SessionSearch>()
  const hasText = use(HasText)
  const openTranscript = (requestIndex: number): void => {
    if (hasText) changeSearch(atRequest(lane.lane, requestIndex))
  }
  const ref = useRef<HTMLDivElement>(null)

  const [wanted, setWanted] = useState(0)
  const [drag, setDrag] = useState<Drag | null>(null)
  useWheelZoom(ref, zoom)
  const index = requestAtPx(x, x.toPx(wanted + 0.5))
  const reading = read(index)
  const spokenReading = [reading.title, ...reading.rows.map((row) => `${row.label}: ${row.value}`)].join('. ')
  const selection = drag && Math.abs(drag.endPx - drag.startPx) >= SHORTEST_DRAG_PX ? drag : null
  const pxOf = (event: MouseEvent): number =>
    clamp(event.clientX - event.currentTarget.getBoundingClientRect().left, 0, x.widthPx)
  const hasDragged = useRef(false)

  function finishDrag(endPx: number): void {
    setDrag(null)
    hasDragged.current = drag !== null && Math.abs(endPx - drag.startPx) >= SHORTEST_DRAG_PX
    if (drag === null || !hasDragged.current) return
    const [from, to] = [x.fromPx(Math.min(drag.startPx, endPx)), x.fromPx(Math.max(drag.startPx, endPx))]
    zoom.change(() => ({ from: Math.floor(from), to: Math.ceil(to) }))
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const roundPositions = lane.rounds.map((round) => round.requestsBefore)
    const next = requestAfterKey(event, index, { ...zoom, roundPositions })
    if (next !== undefined) {
      setWanted(next)
      zoom.change((now) => revealRequest(now, next))
    } else if (event.key === '+' || event.key === '=') zoom.change((now) => zoomRange(now, 2, index + 0.5))
    else if (event.key === '-') zoom.change((now) => zoomRange(now, 0.5, index + 0.5))
    else if (event.key === '0' || event.key === 'Escape') zoom.reset()
    else if (event.key === 'Enter') openTranscript(index)
    else return
    event.preventDefault()
  }

  return (
    <>
      <div
        ref={ref}
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a range input would take the drag for itself
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={1}
        aria-valuemax={zoom.requestCount}
        aria-valuenow={index + 1}
        aria-valuetext={spokenReading}
        aria-describedby={KEYS_HELP_ID}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          if (event.button !== 0) return
          event.currentTarget.setPointerCapture(event.pointerId)
          setDrag({ startPx: pxOf(event), endPx: pxOf(event) })
        }}
        onPointerMove={(event) => {
          setWanted(requestAtPx(x, pxOf(event)))
          if (drag) setDrag({ ...drag, endPx: pxOf(event) })
        }}
        onPointerUp={(event) => finishDrag(pxOf(event))}
        onPointerCancel={() => setDrag(null)}
        onClick={(event) => hasDragged.current || openTranscript(requestAtPx(x, pxOf(event)))}
        className="peer absolute inset-0 cursor-crosshair touch-pan-y touch-pinch-zoom rounded-xs"
      />
      {selection ? (
        <div
          className="pointer-events-none absolute inset-y-0 border-x border-context bg-context/10"
          style={{
            left: Math.min(selection.startPx, selection.endPx),
            width: Math.abs(selection.endPx - selection.startPx),
          }}
        />
      ) : (
        <Cursor lane={lane} x={x} y={y} index={index} reading={reading} />
      )}
    </>
  )
}

function Cursor({ lane, x, y, index, reading }: LayerProps & { index: number; reading: Reading }): ReactNode {
  const px = clamp(x.toPx(index + 0.5), 0, x.widthPx)
  const readoutPx = px + 12 + READOUT_WIDTH_PX < x.widthPx ? px + 12 : Math.max(0, px - 12 - READOUT_WIDTH_PX)
  return (
    <div aria-hidden className="pointer-events-none hidden peer-hover:block peer-focus-visible:block">
      <div className="absolute inset-y-0 w-px bg-rest" style={{ left: px - 0.5 }} />
      <div
        className="absolute size-3 -translate-1/2 rounded-full border-2 border-card bg-context"
        style={{ left: px, top: y.toPx(lane.contextTokens[index] ?? 0) }}
      />
      <div className="absolute top-2 z-10" style={{ left: readoutPx, width: READOUT_WIDTH_PX }}>
        <ReadingBox {...reading} />
      </div>
    </div>
  )
}
