/** Puts the list's own filters into words. Figures on other pages link here with any mix of them. */
import { ROUND_GROUP_NAMES } from '@tidemark/contract/words/compare'
import { countOf, formatBytes, formatCount } from '@tidemark/contract/words/format'
import { RUNGS } from '../../components/outcome-badge.tsx'
import type { SessionsSearch } from './search.ts'

const NO_COHORT = { cohort: undefined, against: undefined, side: undefined }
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

/** The filters that have no control of their own, each with the change that removes it. */
export function chipsOf(search: SessionsSearch): { label: string; removal: SessionsSearch }[] {
  const {
    minBytes,
    maxBytes,
    minRounds,
    maxRounds,
    minRequests,
    maxRequests,
    minOutcome,
    comparable,
    judged,
    cohort,
    side = 'first',
  } = search
  const chips = [
    {
      label: findRoundRange(search) ? null : describeRange('compaction', minRounds, maxRounds),
      removal: { minRounds: undefined, maxRounds: undefined },
    },
    { label: cohort ? SIDES[side] : null, removal: NO_COHORT },
    {
      label: judged ? `With ${ROUND_GROUP_NAMES[judged]} judged in Compare` : null,
      removal: { judged: undefined },
    },
    { label: minBytes ? `${formatBytes(minBytes)} or more` : null, removal: { minBytes: undefined } },
    {
      label: maxBytes === undefined ? null : `Up to ${formatBytes(maxBytes)}`,
      removal: { maxBytes: undefined },
    },
    {
      label: describeRange('request', minRequests, maxRequests),
      removal: { minRequests: undefined, maxRequests: undefined },
    },
    { label: minOutcome ? `${RUNGS[minOutcome].label} or higher` : null, removal: { minOutcome: undefined } },
    { label: comparable ? 'Counted in Compare' : null, removal: { comparable: undefined } },
    { label: search.traced ? 'Counted for where sessions slip' : null, removal: { traced: undefined } },
    { label: search.hidesRounds ? 'Compactions not recorded' : null, removal: { hidesRounds: undefined } },
    { label: search.unpriced ? `No price for ${search.unpriced}` : null, removal: { unpriced: undefined } },
    { label: search.live ? 'Live' : null, removal: { live: undefined } },
    { label: search.work ? `Part of ${search.work} work` : null, removal: { work: undefined } },
  ]
  return chips.flatMap(({ label, removal }) => (label === null ? [] : [{ label, removal }]))
}
