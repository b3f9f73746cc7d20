/** Folds each repeat of a fact into its first statement. */

import { likeness } from '../prose/terms.ts'
import type { Fact } from './fact.ts'

const SAME_FACT_LIKENESS = 0.65
/** Only the latest facts with a term are compared, which keeps the work linear. */
const FACTS_PER_TERM = 8

/** Facts that name one thing are the same by that name. What is said of a commit is not the commit. */
function keyOf({ kind, subject, source }: Fact): string | null {
  return subject === null || (kind === 'commit' && source !== 'tool') ? null : `${kind} ${subject}`
}

function findTwin(fact: Fact, byTerm: Map<string, Fact[]>): Fact | undefined {
  const candidates = new Set([...fact.terms].flatMap((term) => byTerm.get(term) ?? []))
  return [...candidates].find(
    (other) => other.subject === fact.subject && likeness(fact.terms, other.terms) >= SAME_FACT_LIKENESS,
  )
}

/** `facts` are in the order of the transcript. */
export function foldFacts(facts: Fact[]): Fact[] {
  const byKey = new Map<string, Fact>()
  const byTerm = new Map<string, Fact[]>()
  return facts.filter((fact) => {
    const key = keyOf(fact)
    // The task list tells its own entries apart, and "Don't use tabs" has the same terms as "Use tabs".
    if (key === null && fact.source !== 'agent') return true
    const first = key === null ? findTwin(fact, byTerm) : byKey.get(key)
    if (first) {
      if (fact.item !== first.item) first.repeats.push(fact.item)
      return false
    }
    if (key !== null) byKey.set(key, fact)
    else
      for (const term of fact.terms)
        byTerm.set(term, [fact, ...(byTerm.get(term) ?? [])].slice(0, FACTS_PER_TERM))
    return true
  })
}
