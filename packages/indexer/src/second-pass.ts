/** The results that need a session's items. */
import { findAftermaths } from '@tidemark/analysis/bill'
import { traceCalls } from '@tidemark/analysis/calls'
import { findChainClues } from '@tidemark/analysis/chains'
import { explainWindow } from '@tidemark/analysis/causes'
import { buildLedger, countSurvival, ownRounds, toLedgerRows } from '@tidemark/analysis/facts'
import { findForcedRounds } from '@tidemark/analysis/forced-rounds'
import { placeOutcome } from '@tidemark/analysis/marks'
import { judgeSession, type SessionOutcome, type UserCommands } from '@tidemark/analysis/outcomes'
import { listedWindowTokens } from '@tidemark/analysis/prices'
import { findRebuilds } from '@tidemark/analysis/rebuilds'
import { traceGrowth } from '@tidemark/analysis/replay'
import { MAIN_LANE, type Session } from '@tidemark/analysis/sessions'
import { AFTERMATHS } from '@tidemark/store/findings/aftermaths'
import { CALLS } from '@tidemark/store/findings/calls'
import { CHAIN_CLUES } from '@tidemark/store/findings/chain-clues'
import type { Finding } from '@tidemark/store/findings/finding'
import { FORCED_ROUNDS } from '@tidemark/store/findings/forced-rounds'
import { GROWTH } from '@tidemark/store/findings/growth'
import { CONSEQUENCES, SURVIVAL } from '@tidemark/store/findings/ledger'
import { MARKS } from '@tidemark/store/findings/marks'
import { REBUILDS } from '@tidemark/store/findings/rebuilds'
import { WINDOW } from '@tidemark/store/findings/window'
import type { Store } from '@tidemark/store/open'
import { saveOutcome } from '@tidemark/store/passes'
import { saveLedger } from '@tidemark/store/save-ledger'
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

function deriveLedger(store: Store, sessionKey: number, session: Session, userCommands: UserCommands): void {
  const ledgers = buildLedger(session, userCommands)
  const { consequences, ...rows } = toLedgerRows(session, ledgers)
  saveLedger(store, sessionKey, rows)
  SURVIVAL.save(store, sessionKey, ownRounds(ledgers).map(countSurvival))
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
      deriveLedger(store, key, session, userCommands)
    },
  }
}
