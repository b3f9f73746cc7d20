import type { Aftermath } from '@tidemark/analysis/cost'
import { AFTERMATHS } from '@tidemark/store/findings'
import type { StoredRound } from '@tidemark/store/queries'
import type { Context } from './context.ts'

/** `aftermaths` are those of the round's session. */
export function aftermathOf(
  { lane, roundNumber }: Pick<StoredRound, 'lane' | 'roundNumber'>,
  aftermaths: Aftermath[] = [],
): Aftermath | undefined {
  return aftermaths.find((found) => found.lane === lane && found.roundNumber === roundNumber)
}

/** Looks up what followed any of these rounds. */
export function loadAftermaths(
  { store }: Context,
  rounds: StoredRound[],
): (round: StoredRound) => Aftermath | undefined {
  const owners = rounds.map(({ sessionKey: key }) => ({ key }))
  const aftermathsOf = AFTERMATHS.keep(store, owners)
  return (round) => aftermathOf(round, aftermathsOf({ key: round.sessionKey }))
}
