import type { ContextBand } from '@tidemark/contract/pages/knee'
import { formatRate } from '@tidemark/contract/words/compare'
import { countOf, formatCount, formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'

/** The axis reaches at least this, so that a rate near zero looks near zero. */
const LEAST_TOP_PER_100 = 4

type BandChartProps = { title: string; trial: string; bands: ContextBand[]; kneeTokens: number | null }

export function hasRates(bands: ContextBand[]): boolean {
  return bands.some(({ per100 }) => per100 !== null)
}

function describeBand(band: ContextBand, trial: string): string {
  const { fromTokens, toTokens, per100, expectedPer100, eventCount, trialCount, sessionCount } = band
  const size = `${formatTokens(fromTokens)} ${toTokens === null ? 'or more' : `to ${formatTokens(toTokens)}`} tokens`
  const counts = `${formatCount(eventCount)} in ${countOf(trialCount, trial)} of ${countOf(sessionCount, 'session')}`
  const rate =
    per100 === null
      ? 'too few sessions for a rate'
      : `${formatRate(per100)} per 100, against ${formatRate(expectedPer100)} expected`
  return `${size}: ${rate} (${counts})`
}

/** A histogram whose bands are drawn equally wide, and labelled at their edges. */
export function BandChart({ title, trial, bands, kneeTokens }: BandChartProps): ReactNode {
  if (!hasRates(bands)) return null
  const shown = bands.slice(0, bands.findLastIndex(({ per100 }) => per100 !== null) + 1)
  const top = Math.max(
    LEAST_TOP_PER_100,
    ...shown.flatMap((band) => [band.per100 ?? 0, band.expectedPer100 ?? 0]),
  )
  const heightOf = (per100: number | null): string => `${(100 * (per100 ?? 0)) / top}%`
  const lastTokens = shown.at(-1)?.toTokens
  return (
    <figure className="min-w-0">
      <figcaption className="mb-4">{title}</figcaption>
      <ol className="mx-3 flex justify-center text-center text-xs tabular-nums">
        {shown.map((band, index) => (
          <li
            key={band.fromTokens}
            aria-label={describeBand(band, trial)}
            data-hint={describeBand(band, trial)}
            className="w-0 grow"
          >
            <div aria-hidden>
              <div className="py-2 font-semibold">{formatRate(band.per100)}</div>
              <div className="relative h-44 border-b border-rest">
                <div
                  className={`absolute inset-x-0 bottom-0 mx-auto w-2/3 max-w-24 rounded-t-xs ${band.fromTokens >= (kneeTokens ?? Infinity) ? 'bg-failure' : 'bg-rest'}`}
                  style={{ height: heightOf(band.per100) }}
                />
                {band.expectedPer100 !== null && (
                  <div
                    className="absolute inset-x-0.5 border-t-2 border-dashed border-ink"
                    style={{ bottom: heightOf(band.expectedPer100) }}
                  />
                )}

                {band.fromTokens === kneeTokens && (
                  <div className="absolute -top-12 bottom-0 left-0 border-l border-failure pl-1 font-semibold text-failure">
                    Slips
                  </div>
                )}
              </div>
              <div className="mt-1 flex justify-between text-muted">
                <span className="flex w-0 justify-center">{formatTokens(band.fromTokens)}</span>
                {index === shown.length - 1 && lastTokens && (
                  <span className="flex w-0 justify-center">{formatTokens(lastTokens)}</span>
                )}
              </div>
            </div>
          </li>
        ))}
      </ol>
      <p className="mt-2 text-center text-xs text-muted">Context in tokens</p>
    </figure>
  )
}
