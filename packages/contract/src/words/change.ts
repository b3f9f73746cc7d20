/** What changes just after a round, in units that a reader can picture. */
import type { Effect } from '../pages/fair.ts'
import type { Measure } from '../v1/enums.ts'
import { formatCount } from './format.ts'

export type Change = Pick<Effect, 'measure' | 'verdict' | 'perRound'>

export const PUBLIC_CAUTION = 'Public sessions are no fair sample: few people publish theirs.'

/** A re-read is named for what it costs, since a client demands a read before an edit. */
const NOUNS: Record<Measure, string> = { errors: 'tool error', rereads: 'file read', commits: 'commit' }
const SMALL_NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine']

const spell = (count: number): string => SMALL_NUMBERS[count - 1] ?? formatCount(count)

/** about two extra file reads per compaction; about one fewer commit every three compactions */
export function sizeChange(measure: Measure, perRound: number): string {
  const size = Math.abs(perRound)
  const [count, roundCount] = [Math.max(1, Math.round(size)), Math.round(1 / size)]
  const events = `${spell(count)} ${perRound > 0 ? 'extra' : 'fewer'} ${NOUNS[measure]}${count > 1 ? 's' : ''}`
  return `about ${events} ${roundCount > 1 ? `every ${spell(roundCount)} compactions` : 'per compaction'}`
}

export function isClear(change: Change): boolean {
  return change.verdict === 'worse' || change.verdict === 'better'
}

/** For a table's cell: ~1.4 more, No clear change. Null where the data are too few. */
export function abridgeChange(change: Change): string | null {
  if (change.perRound === null) return null
  const { value } = change.perRound
  return isClear(change)
    ? `~${Math.abs(value).toFixed(1)} ${value > 0 ? 'more' : 'fewer'}`
    : 'No clear change'
}

/** What public sessions show, for a measure that the user's own could not judge. Null if they show nothing either. */
export function describePublicChange(change: Change | undefined): string | null {
  if (!change?.perRound) return null
  return `Public: ${isClear(change) ? sizeChange(change.measure, change.perRound.value) : 'no clear change'}.`
}
