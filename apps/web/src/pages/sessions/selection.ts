/** Puts the list's own filters into words. Figures on other pages link here with any mix of them. */
import { ROUND_GROUP_NAMES } from '@tidemark/contract/words/compare'
import { countOf, formatBytes, formatCount } from '@tidemark/contract/words/format'
import { RUNGS } from '../../components/outcome-badge.tsx'
import type { SessionsSearch } from './search.ts'

const SIDES = { first: 'Cohort A', second: 'Cohort B', overlap: 'In both cohorts' }

export const ROUND_RANGES = [
  { value: 'all', label: 'All', minRounds: undefined, maxRounds: undefined },
  { value: 'compacted', label: 'Compacted', minRounds: 1, maxRounds: undefined },
  { value: 'never', label: 'Not compacted', minRounds: undefined, maxRounds: 0 },
]

/** The offered range that the search has. Undefined for one that only a link can set. */
export function findRoundRange(search: SessionsSearch): (typeof ROUND_RANGES)[number] | undefined {
  return ROUND_RANGES.find(
    ({ minRounds, maxRounds }) =>
      minRounds === (search.minRounds || undefined) && maxRounds === search.maxRounds,
  )
}

/** no compactions, 2 compactions, 3 or more compactions, 50 to 99 requests */
function describeRange(noun: string, least = 0, most?: number): string | null {
  if (most === undefined) return least === 0 ? null : `${formatCount(least)} or more ${noun}s`
  if (most === 0) return `no ${noun}s`
  if (least === most) return countOf(most, noun)
  return least === 0
    ? `up to ${countOf(most, noun)}`
    : `${formatCount(least)} to ${formatCount(most)} ${noun}s`
}

type Chip = { label: string; removal: SessionsSearch }

/** The filters that have no control of their own, each with the change that removes it. */
export function chipsOf(search: SessionsSearch): Chip[] {
  const { minBytes, maxBytes, minRounds, maxRounds, minOutcome, judged, side = 'first' } = search
  const rounds = describeRange('compaction', minRounds, maxRounds)
  return [
    chip(!findRoundRange(search) && rounds, 'minRounds', 'maxRounds'),
    chip(search.cohort && SIDES[side], 'cohort', 'against', 'side'),
    chip(judged && `With ${ROUND_GROUP_NAMES[judged]} judged in Compare`, 'judged'),
    chip(minBytes && `${formatBytes(minBytes)} or more`, 'minBytes'),
    chip(maxBytes !== undefined && `Up to ${formatBytes(maxBytes)}`, 'maxBytes'),
    chip(describeRange('request', search.minRequests, search.maxRequests), 'minRequests', 'maxRequests'),
    chip(minOutcome && `${RUNGS[minOutcome].label} or higher`, 'minOutcome'),
    chip(search.comparable && 'Counted in Compare', 'comparable'),
    chip(search.traced && 'Counted for where sessions slip', 'traced'),
    chip(search.hidesRounds && 'Compactions not recorded', 'hidesRounds'),
    chip(search.unpriced && `No price for ${search.unpriced}`, 'unpriced'),
    chip(search.live && 'Live', 'live'),
    chip(search.work && `Part of ${search.work} work`, 'work'),
  ].flat()
}

/** No chip, where the filter is not set and so has no label. */
function chip(label: string | false | 0 | null | undefined, ...keys: (keyof SessionsSearch)[]): Chip[] {
  return label ? [{ label, removal: Object.fromEntries(keys.map((key) => [key, undefined])) }] : []
}
