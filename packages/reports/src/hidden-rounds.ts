/** Some formats leave no trace of a round. Their sessions are neither compacted nor free of a bill. */
import type { Money } from '@tidemark/contract/pages/common'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import type { StoredSession } from '@tidemark/store/queries'
import { sumMoney, UNKNOWN_MONEY } from './money.ts'

type Sessions = Pick<StoredSession, 'hidesRounds'>[]

export function countHiding(sessions: Sessions): number {
  return sessions.filter(({ hidesRounds }) => hidesRounds).length
}

/** A sum over the rounds of these sessions, which is partial if some of them cannot be seen. */
export function allowForHidden(sum: Money, sessions: Sessions): Money {
  return countHiding(sessions) > 0 ? sumMoney([sum, UNKNOWN_MONEY]) : sum
}

/** For sessions in which no round was found. It has no full stop, so that a sentence can go on. */
export function describeNoRounds(sessions: Sessions): string {
  const hidingCount = countHiding(sessions)
  const none = `No compactions in ${countOf(sessions.length - hidingCount, 'session')}`
  if (hidingCount === 0) return none
  if (hidingCount < sessions.length) return `${none}; unknown for ${formatCount(hidingCount)} more`
  return `${hidingCount === 1 ? 'This session does' : 'These sessions do'} not record compactions`
}
