/** The results that need a session's items. */

import { explainWindow } from '@tidemark/analysis/causes'
import { findChainClues, traceCalls } from '@tidemark/analysis/compare'
import { findAftermaths, findRebuilds, traceGrowth } from '@tidemark/analysis/cost'
import { listedWindowTokens } from '@tidemark/analysis/cost/prices'
import { countSurvival, ownRounds, toFactRows, traceFacts } from '@tidemark/analysis/memory'
import {
  judgeSession,
  placeOutcome,
  type SessionOutcome,
  type UserCommands,
} from '@tidemark/analysis/outcomes'
import { findForcedRounds, MAIN_LANE, type Session } from '@tidemark/analysis/sessions'
import type { Store } from '@tidemark/store/database'
import { saveFacts, saveOutcome } from '@tidemark/store/derived'
import {
  AFTERMATHS,
  CALLS,
  CHAIN_CLUES,
  CONSEQUENCES,
  type Finding,
  FORCED_ROUNDS,
  GROWTH,
  MARKS,
  REBUILDS,
  SURVIVAL,
  WINDOW,
} from '@tidemark/store/findings'
import { findPastWindow, hashKey } from '@tidemark/transcripts'
import type { Deriver } from './passes.ts'

/** What more than one question needs, worked out once. */
type Subject = { agent: string; session: Session; judged: SessionOutcome }

type Question = { stamp: string; answer(store: Store, sessionKey: number, subject: Subject): void }

function question<Value>(
  finding: Pick<Finding<Value>, 'stamp' | 'save'>,
  find: (subject: Subject) => Value,
): Question {
  return { stamp: finding.stamp, answer: (store, key, subject) => finding.save(store, key, find(subject)) }
}

const QUESTIONS = [
  question(MARKS, ({ session, judged }) => placeOutcome(session, judged)),
  question(AFTERMATHS, ({ agent, session }) =>
    findAftermaths(session, (lane) => findPastWindow(agent, lane) ?? listedWindowTokens(lane.model)),
  ),
  question(REBUILDS, ({ session }) => findRebuilds(session)),
  question(GROWTH, ({ session }) => traceGrowth(session)),
  question(FORCED_ROUNDS, ({ session }) => {
    const rounds = session.lanes.find(({ lane }) => lane === MAIN_LANE)?.rounds ?? []
    return findForcedRounds(rounds.filter(({ isInherited }) => !isInherited))
  }),
  question(CALLS, ({ session, judged }) => traceCalls(session, judged)),
  question(CHAIN_CLUES, ({ session, judged }) => findChainClues(session, judged.uses, hashKey)),
  question(WINDOW, ({ session, judged }) => explainWindow(session, judged.commits)),
]

function deriveFacts(store: Store, sessionKey: number, session: Session, userCommands: UserCommands): void {
  const tracedLanes = traceFacts(session, userCommands)
  const { consequences, ...rows } = toFactRows(session, tracedLanes)
  saveFacts(store, sessionKey, rows)
  SURVIVAL.save(store, sessionKey, ownRounds(tracedLanes).map(countSurvival))
  CONSEQUENCES.save(store, sessionKey, consequences)
}

export function secondPass(userCommands: UserCommands): Deriver {
  return {
    pass: 'second',
    stamp: String(
      hashKey(JSON.stringify([QUESTIONS.map(({ stamp }) => stamp), SURVIVAL.stamp, userCommands])),
    ),
    derive(store, { key, agent, session }) {
      const subject = { agent, session, judged: judgeSession(session, userCommands) }
      saveOutcome(store, key, subject.judged.outcome)
      for (const each of QUESTIONS) each.answer(store, key, subject)
      deriveFacts(store, key, session, userCommands)
    },
  }
}
