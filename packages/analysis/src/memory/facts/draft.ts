import type { LaneItem } from '../../sessions/index.ts'
import type { Fact } from './fact.ts'
import { termsOf } from './terms.ts'

type Required = Pick<Fact, 'kind' | 'text' | 'source'>

/** `claim` is the part of the text that a summary would have to keep, if that is not all of it. */
export function draftFact(
  item: LaneItem,
  { claim, ...known }: Required & Partial<Fact> & { claim?: string },
): Fact {
  return { item, repeats: [], subject: null, sentences: [], terms: termsOf(claim ?? known.text), ...known }
}
