/** The results that need a session's items. Each finding is derived again only when what it depends on has changed. */
import { isDeepStrictEqual } from 'node:util'
import { traceGrowth } from '@tidemark/analysis/cost'
import { createPriceBook } from '@tidemark/analysis/cost/prices'
import type { UserCommands } from '@tidemark/analysis/outcomes'
import { findForcedRounds, MAIN_LANE } from '@tidemark/analysis/sessions'
import { countWork } from '@tidemark/analysis/summary'
import { cutStretches } from '@tidemark/analysis/work'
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
  removeFinding,
  STANDING,
  SURVIVAL,
  saveFinding,
} from '@tidemark/store/findings'
import type { LoadedSession } from '@tidemark/store/sightings'
import { hashKey } from '@tidemark/transcripts'
import { type Found, findInText, once } from './found-in-text.ts'
import type { IndexerOptions } from './options.ts'
import type { Deriver } from './passes.ts'
import { takeSharedFigures } from './shared-figures.ts'

type Subject = PricedStore & LoadedSession & { found: Found }

type Question = { stamp: string; answer(subject: Subject): void }

/** `settings` are those that the finding depends on. `find` gives undefined where it is not known. */
function question<Value>(
  finding: Finding<Value>,
  settings: unknown,
  find: (subject: Subject) => Value | undefined,
): Question {
  const settingsStamp = hashKey(JSON.stringify(settings))
  return {
    stamp: `${finding.question} ${finding.version} ${settingsStamp}`,
    answer(subject) {
      const { store, key } = subject
      if (findCurrentStamp(store, finding, key) === settingsStamp) return
      const value = find(subject)
      if (value === undefined) removeFinding(store, finding, key)
      else saveFinding(store, finding, key, value, settingsStamp)
    },
  }
}

function listQuestions(commands: UserCommands): Question[] {
  return [
    question(MARKS, commands, ({ store, key, found }) => {
      const placed = found.outcome()
      saveOutcome(store, key, placed?.outcome ?? null)
      return placed
    }),
    question(AFTERMATHS, null, ({ found }) => found.aftermaths()),
    question(PULL_REQUESTS, commands, (subject) => {
      const { store, key, session, found } = subject
      const isCut = isDeepStrictEqual(found.pullRequests(), loadFinding(store, PULL_REQUESTS, key) ?? [])
      if (!isCut) saveCut(subject, key, countWork(session, found.pullRequests()))
      return found.pullRequests()
    }),
    question(REBUILD_COUNT, commands, (subject) => {
      const { session, found } = subject
      const cut = once(() => cutStretches(session, found.pullRequests()))
      const rebuilds = found.rebuilds().map((rebuild) => {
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
    question(CALLS, commands, ({ found }) => found.calls()),
    question(CHAIN_CLUES, commands, ({ found }) => found.chainClues()),
    question(CARRY_TABLE, commands, ({ found }) => found.carryTable()),
    question(EXAMPLES, commands, ({ found }) => found.examples()),
    question(STANDING, commands, ({ found }) => found.standing()),
    question(CONSEQUENCES, commands, ({ found }) => found.factRows().consequences),
    question(SURVIVAL, commands, ({ store, key, found }) => {
      saveFacts(store, key, found.factRows())
      return found.survival()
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
      const inText = findInText(loaded, userCommands)
      const found = loaded.fullerElsewhere ? takeSharedFigures(store, loaded, inText) : inText
      const subject = { ...loaded, store, prices, found }
      for (const each of questions) each.answer(subject)
      saveRounds(subject, loaded.key)
    },
  }
}
