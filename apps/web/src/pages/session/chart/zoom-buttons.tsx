import type { ReactNode } from 'react'
import { IconButton } from '../../../components/icon-button.tsx'
import type { Zoom } from './use-zoom.ts'
import { canNarrow, panRange, zoomRange } from './zoom.ts'

export function ZoomButtons({ zoom }: { zoom: Zoom }): ReactNode {
  const { range, isZoomed, change } = zoom
  const magnify = (factor: number): void => change((now) => zoomRange(now, factor, (now.from + now.to) / 2))
  const pan = (screens: number): void => change((now) => panRange(now, (now.to - now.from) * screens))
  return (
    <div className="flex gap-1">
      {isZoomed && (
        <>
          <IconButton
            icon="left"
            label="Pan to earlier requests"
            isOff={range.from <= 0}
            onClick={() => pan(-0.5)}
          />
          <IconButton
            icon="right"
            label="Pan to later requests"
            isOff={range.to >= zoom.requestCount}
            onClick={() => pan(0.5)}
          />
        </>
      )}
      <IconButton icon="plus" label="Zoom in" isOff={!canNarrow(range)} onClick={() => magnify(2)} />
      <IconButton icon="minus" label="Zoom out" isOff={!isZoomed} onClick={() => magnify(0.5)} />
      <IconButton icon="fit" label="Reset zoom" isOff={!isZoomed} onClick={zoom.reset} />
    </div>
  )
}
