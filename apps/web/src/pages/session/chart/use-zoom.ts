import { useNavigate } from '@tanstack/react-router'
import { useEffect, useState } from 'react'
import { SESSION_ROUTE, useSessionSearch } from '../route.tsx'
import { fitRange, type Range, wholeRange } from './zoom.ts'

export type Zoom = {
  range: Range
  requestCount: number
  isZoomed: boolean
  /** Takes a function, so that wheel events between two frames add up. */
  change: (next: (current: Range) => Range) => void
  reset: () => void
}

type Zoomed = Range & { lane: string }

/** The address follows once a gesture rests, since browsers refuse a change of it on every frame. */
const REST_MS = 200

/** `701-800.main`: the first and last request in view, and whose they are. */
function formatZoom(zoomed: Zoomed | null): string | undefined {
  return zoomed ? `${Math.round(zoomed.from) + 1}-${Math.round(zoomed.to)}.${zoomed.lane}` : undefined
}

function parseZoom(text = ''): Zoomed | null {
  const [, first, last, lane] = /^([1-9]\d{0,8})-([1-9]\d{0,8})\.(.+)$/.exec(text) ?? []
  return lane === undefined ? null : { from: Number(first) - 1, to: Number(last), lane }
}

/** The zoom lives in the address. A lane that shows its whole length goes on doing so as it grows. */
export function useZoom(lane: string, requestCount: number): Zoom {
  const navigate = useNavigate({ from: SESSION_ROUTE })
  const inAddress = useSessionSearch().zoom
  const [zoomed, setZoomed] = useState(parseZoom(inAddress))
  const onScreen = formatZoom(zoomed)

  const [followed, setFollowed] = useState(inAddress)
  if (followed !== inAddress) {
    setFollowed(inAddress)
    if (inAddress !== onScreen) setZoomed(parseZoom(inAddress))
  }
  useEffect(() => {
    if (onScreen === inAddress) return undefined
    const search = (previous: object): object => ({ ...previous, zoom: onScreen })
    const timer = setTimeout(
      () => void navigate({ search, state: true, replace: true, resetScroll: false }),
      REST_MS,
    )
    return () => clearTimeout(timer)
  }, [onScreen, inAddress, navigate])

  const whole = wholeRange(requestCount)
  const rangeOf = (shown: Zoomed | null): Range =>
    shown?.lane === lane ? fitRange(shown, requestCount) : whole
  const isPart = ({ from, to }: Range): boolean => to - from < whole.to - 0.5
  const change: Zoom['change'] = (next) =>
    setZoomed((current) => {
      const fitted = fitRange(next(rangeOf(current)), requestCount)
      if (isPart(fitted)) return { ...fitted, lane }
      return current?.lane === lane ? null : current
    })
  const range = rangeOf(zoomed)
  return { range, requestCount, isZoomed: isPart(range), change, reset: () => change(() => whole) }
}
