import type { UserCommands } from '../../outcomes/index.ts'
import type { Session } from '../../sessions/index.ts'
import { findConsequences } from './consequences.ts'
import type { LaneFacts } from './fact.ts'
import { knowLane } from './know-lane.ts'
import { findRepeatRates } from './repeat-rates.ts'
import { judgeRounds, lossesOf } from './verdicts.ts'

/** Raise this when the same rows would give other facts or fates. */
export const FACTS_VERSION = 6

/** Finds the facts of each lane that has a round, and follows them through its rounds. */
export function traceFacts(session: Session, userCommands: UserCommands): LaneFacts[] {
  return session.lanes
    .filter(({ rounds }) => rounds.length > 0)
    .map((lane) => {
      const knowledge = knowLane(session, lane, userCommands)
      const verdictsByRound = judgeRounds(knowledge)
      const consequences = findConsequences(knowledge, verdictsByRound)
      const rounds = findRepeatRates(knowledge).flatMap((repeatRates, index) => {
        const [round, verdicts = []] = [lane.rounds[index], verdictsByRound[index]]
        if (!round) return []
        return {
          round,
          verdicts,
          losses: lossesOf(verdicts, knowledge),
          consequences: consequences[index] ?? [],
          repeatRates,
        }
      })
      return { lane, facts: knowledge.facts, rounds }
    })
}
