import type { Aftermath } from '@tidemark/analysis/bill'
import { AFTERMATHS } from '@tidemark/store/findings/aftermaths'
import type { StoredRound } from '@tidemark/store/queries'
import type { Context } from './context.ts'

/** Looks up what followed any of these rounds. */
export function loadAftermaths(
  { store }: Context,
  rounds: StoredRound[],
): (round: StoredRound) => Aftermath | undefined {
  const owners = rounds.map(({ sessionKey: key }) => ({ key }))
  const aftermathsOf = AFTERMATHS.keep(store, owners)
  return ({ sessionKey, lane, roundNumber }) =>
    aftermathsOf({ key: sessionKey })?.find(
      (found) => found.lane === lane && found.roundNumber === roundNumber,
    )
}
