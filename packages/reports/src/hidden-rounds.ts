/** Some formats leave no trace of a round. Their sessions are neither compacted nor free of a bill. */
import { type Money, sumMoney, UNKNOWN_MONEY } from '@tidemark/analysis/cost'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import type { SessionCounts } from '@tidemark/store/queries'

/** A sum over rounds, which is partial if some of them cannot be seen. */
export function allowForHidden(sum: Money, hidesRounds: boolean): Money {
  return hidesRounds ? sumMoney([sum, UNKNOWN_MONEY]) : sum
}

/** For sessions in which no round was found. It has no full stop, so that a sentence can go on. */
export function describeNoRounds(counts: Pick<SessionCounts, 'sessionCount' | 'hidingCount'>): string {
  const { sessionCount, hidingCount } = counts
  const none = `No compactions in ${countOf(sessionCount - hidingCount, 'session')}`
  if (hidingCount === 0) return none
  if (hidingCount < sessionCount) return `${none}; unknown for ${formatCount(hidingCount)} more`
  return `${hidingCount === 1 ? 'This session does' : 'These sessions do'} not record compactions`
}
