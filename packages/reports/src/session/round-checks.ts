/** Whether a session's rounds hurt, as far as that can be checked. */

import { groupBy, sumOf } from '@tidemark/analysis/lists'
import type { RoundCheck } from '@tidemark/contract/pages/session'
import type { ConsequenceKind } from '@tidemark/contract/v1/enums'
import { loadFinding, SURVIVAL } from '@tidemark/store/findings'
import { countLosses } from '@tidemark/store/queries'
import type { Context } from '../context.ts'

export type CheckRound = (lane: string, roundNumber: number) => RoundCheck | null

export function prepareChecks({ store }: Context, key: number): CheckRound {
  const survivals = groupBy(
    loadFinding(store, SURVIVAL, key) ?? [],
    (round) => `${round.roundNumber} ${round.lane}`,
  )
  const losses = groupBy(countLosses(store, key), (loss) => `${loss.roundNumber} ${loss.lane}`)
  return (lane, roundNumber) => {
    const [round] = survivals.get(`${roundNumber} ${lane}`) ?? []
    if (!round) return null
    const lost = losses.get(`${roundNumber} ${lane}`) ?? []
    const countLost = (wanted: string): number => lost.find(({ kind }) => kind === wanted)?.count ?? 0
    const countRepeats = (wanted: ConsequenceKind): number =>
      round.consequences.filter(({ kind }) => kind === wanted).length
    const [commandCount, taskCount] = [countLost('command'), countLost('task')]
    return {
      isReadable: round.isReadable,
      isByKeptList: round.isByKeptList,
      factCount: round.factCount,
      messages: round.messages,
      commandCount,
      taskCount,
      planCount: sumOf(lost, ({ count }) => count) - countLost('instruction') - commandCount - taskCount,
      failedAgainCount: countRepeats('failed-again'),
      readAgainCount: countRepeats('read-again'),
    }
  }
}
