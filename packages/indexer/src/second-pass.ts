/** The results that need a session's items. Each finding is derived again only when what it depends on has changed. */
import { isDeepStrictEqual } from 'node:util'
import { explainWindow, type WindowAnswer } from '@tidemark/analysis/causes'
import { findChainClues, traceCalls } from '@tidemark/analysis/compare'
import { findAftermaths, findRebuilds, traceGrowth } from '@tidemark/analysis/cost'
import { createPriceBook, listedWindowTokens } from '@tidemark/analysis/cost/prices'
import { countSurvival, ownRounds, toFactRows, traceFacts } from '@tidemark/analysis/memory'
import {
  judgeSession,
  placeOutcome,
  type SessionOutcome,
  type UserCommands,
} from '@tidemark/analysis/outcomes'
import { findForcedRounds, MAIN_LANE } from '@tidemark/analysis/sessions'
import { countWork } from '@tidemark/analysis/summary'
import { cutStretches, findPullRequests, type PullRequestClue } from '@tidemark/analysis/work'
import {
  type PricedStore,
  saveCut,
  saveFacts,
  saveOutcome,
  saveRebuilds,
  saveRounds,
} from '@tidemark/store/derived'
import {
  AFTERMATHS,
  CALLS,
  CARRY_TABLE,
  CHAIN_CLUES,
  CONSEQUENCES,
  EXAMPLES,
  type Finding,
  FORCED_ROUNDS,
  GROWTH,
  findCurrentStamp,
  loadFinding,
  MARKS,
  PULL_REQUESTS,
  REBUILD_COUNT,
  STANDING,
  SURVIVAL,
  saveFinding,
} from '@tidemark/store/findings'
import type { LoadedSession } from '@tidemark/store/sightings'
import { findPastWindow, hashKey } from '@tidemark/transcripts'
import type { IndexerOptions } from './options.ts'
import type { Deriver } from './passes.ts'

/** A session, with what several findings need. Each of those is worked out once, and only if it is asked for. */
type Subject = PricedStore &
  LoadedSession & {
    judged: () => SessionOutcome
    pullRequests: () => PullRequestClue[]
    window: () => WindowAnswer
    facts: () => { tracedLanes: ReturnType<typeof traceFacts>; rows: ReturnType<typeof toFactRows> }
  }

type Question = { stamp: string; answer(subject: Subject): void }

function once<Value>(work: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= work())
}

/** `settings` are those that the finding depends on. */
function question<Value>(
  finding: Finding<Value>,
  settings: unknown,
  find: (subject: Subject) => Value,
): Question {
  const settingsStamp = hashKey(JSON.stringify(settings))
  return {
    stamp: `${finding.question} ${finding.version} ${settingsStamp}`,
    answer(subject) {
      const { store, key } = subject
      if (findCurrentStamp(store, finding, key) !== settingsStamp)
        saveFinding(store, finding, key, find(subject), settingsStamp)
    },
  }
}

function listQuestions(commands: UserCommands): Question[] {
  return [
    question(MARKS, commands, ({ store, key, session, judged }) => {
      saveOutcome(store, key, judged().outcome)
      return placeOutcome(session, judged())
    }),
    question(AFTERMATHS, null, ({ agent, session }) =>
      findAftermaths(session, (lane) => findPastWindow(agent, lane) ?? listedWindowTokens(lane.model)),
    ),
    question(PULL_REQUESTS, commands, (subject) => {
      const { store, key, session, pullRequests } = subject
      const isCut = isDeepStrictEqual(pullRequests(), loadFinding(store, PULL_REQUESTS, key) ?? [])
      if (!isCut) saveCut(subject, key, countWork(session, pullRequests()))
      return pullRequests()
    }),
    question(REBUILD_COUNT, commands, (subject) => {
      const { session } = subject
      const cut = once(() => cutStretches(session, subject.pullRequests()))
      const rebuilds = findRebuilds(session).map((rebuild) => {
        const request = session.lanes.find(({ lane }) => lane === rebuild.lane)?.requests[
          rebuild.requestIndex
        ]
        return { ...rebuild, stretch: cut().stretchOf(request ?? rebuild) }
      })
      saveRebuilds(subject, subject.key, rebuilds)
      return rebuilds.length
    }),
    question(GROWTH, null, ({ session }) => traceGrowth(session)),
    question(FORCED_ROUNDS, null, ({ session }) => {
      const rounds = session.lanes.find(({ lane }) => lane === MAIN_LANE)?.rounds ?? []
      return findForcedRounds(rounds.filter(({ isInherited }) => !isInherited))
    }),
    question(CALLS, commands, ({ session, judged }) => traceCalls(session, judged())),
    question(CHAIN_CLUES, commands, ({ session, judged }) => findChainClues(session, judged().uses, hashKey)),
    question(CARRY_TABLE, commands, ({ window }) => window().carryTable),
    question(EXAMPLES, commands, ({ window }) => window().examples),
    question(STANDING, commands, ({ window }) => {
      const { standing, used } = window()
      return { tokens: standing?.tokens ?? null, used, piecesJson: JSON.stringify(standing?.pieces ?? []) }
    }),
    question(CONSEQUENCES, commands, ({ facts }) => facts().rows.consequences),
    question(SURVIVAL, commands, ({ store, key, facts }) => {
      saveFacts(store, key, facts().rows)
      return ownRounds(facts().tracedLanes).map(countSurvival)
    }),
  ]
}

export function secondPass({ userCommands, userPrices }: IndexerOptions): Deriver {
  const prices = createPriceBook(userPrices)
  const questions = listQuestions(userCommands)
  return {
    pass: 'second',
    stamp: String(hashKey(questions.map(({ stamp }) => stamp).join())),
    derive(store, loaded) {
      const { key, session } = loaded
      const judged = once(() => judgeSession(session, userCommands))
      const pullRequests = once(() => findPullRequests(session, judged().uses))
      const window = once(() => explainWindow(session, judged().commits))
      const facts = once(() => {
        const tracedLanes = traceFacts(session, userCommands)
        return { tracedLanes, rows: toFactRows(session, tracedLanes) }
      })
      const subject = { ...loaded, store, prices, judged, pullRequests, window, facts }
      for (const each of questions) each.answer(subject)
      saveRounds(subject, key)
    },
  }
}
