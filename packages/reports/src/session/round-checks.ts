/** Whether a session's rounds hurt, as far as that can be checked. */

import { groupBy } from '@tidemark/analysis/lists'
import type { RoundCheck } from '@tidemark/contract/pages/session'
import type { ConsequenceKind } from '@tidemark/contract/v1/enums'
import { loadFinding, SURVIVAL } from '@tidemark/store/findings'
import { queryVerdicts } from '@tidemark/store/queries'
import type { Context } from '../context.ts'

export type CheckRound = (lane: string, roundNumber: number) => RoundCheck | null

export function prepareChecks({ store }: Context, key: number): CheckRound {
  const survivals = groupBy(
    loadFinding(store, SURVIVAL, key) ?? [],
    (round) => `${round.roundNumber} ${round.lane}`,
  )
  const losses = groupBy(
    queryVerdicts(store, { sessionKeys: [key] }, { isLoss: true }),
    ({ fact, verdict }) => `${verdict.roundNumber} ${fact.lane}`,
  )
  return (lane, roundNumber) => {
    const [round] = survivals.get(`${roundNumber} ${lane}`) ?? []
    if (!round) return null
    const kinds = (losses.get(`${roundNumber} ${lane}`) ?? []).map(({ fact }) => fact.kind)
    const countLost = (wanted: string): number => kinds.filter((kind) => kind === wanted).length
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
      planCount: kinds.length - countLost('instruction') - commandCount - taskCount,
      failedAgainCount: countRepeats('failed-again'),
      readAgainCount: countRepeats('read-again'),
    }
  }
}
