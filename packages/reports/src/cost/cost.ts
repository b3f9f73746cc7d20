import { NO_USAGE } from '@tidemark/analysis/usage'
import type { Cost, Weighed } from '@tidemark/contract/cost'
import type { Filter } from '@tidemark/contract/filter'
import { querySessions, queryUsage, type StoredSession, type StoredUsage } from '@tidemark/store/queries'
import { tokensOf } from './amounts.ts'
import { sumBills } from './bills.ts'
import type { Context } from '../context.ts'
import { costHeadlines } from './headlines.ts'
import { periodOf } from '../dates.ts'
import { groupBy, sortBy, sumOf } from '../lists.ts'
import { medianOf } from '../median.ts'
import { asEstimate, modelName, priceSpend, priceUsage } from '../money.ts'
import { findUnseen, loadRebuilds, totalByCause } from './rebuilds.ts'
import { loadRounds, type OwnedRound } from '../rounds.ts'
import { toScope } from '../scope.ts'
import { sumTokens } from '../totals.ts'

const LISTED_SESSIONS = 50

function bySession(
  context: Context,
  sessions: StoredSession[],
  rounds: OwnedRound[],
  sums: StoredUsage[],
): Cost['sessions'] {
  const roundsBySession = groupBy(rounds, ({ sessionKey }) => sessionKey)
  const sumsBySession = groupBy(sums, ({ sessionKey }) => sessionKey)
  const rows = sessions.flatMap((session) => {
    const { key, sessionId, agent, title, project } = session
    const ownRounds = roundsBySession.get(key)
    if (!ownRounds) return []
    const ownSums = sumsBySession.get(key) ?? []
    const spend = { ...priceSpend(context, ownSums, [session]), tokens: tokensOf(ownSums) }
    return { sessionId, agent, title, project, spend, ...sumBills(ownRounds) }
  })
  return sortBy(rows, ({ bill }) => bill.usd, 'desc')
}

function byModel(context: Context, sums: StoredUsage[]): Cost['models'] {
  const rows = Array.from(
    groupBy(sums, ({ model }) => modelName(model)),
    ([model, ofModel]) => ({
      model,
      requestCount: sumOf(ofModel, ({ requestCount }) => requestCount),
      ...sumTokens(ofModel),
      spend: { ...priceUsage(context, ofModel), tokens: tokensOf(ofModel) },
    }),
  )
  return sortBy(rows, ({ spend }) => spend.usd, 'desc')
}

function missingOutput(context: Context, sums: StoredUsage[]): Cost['missingOutput'] {
  const missing = sums
    .filter(({ stubRequestCount }) => stubRequestCount > 0)
    .map((sum) => ({ ...sum, usage: { ...NO_USAGE, outputTokens: sum.missingOutputTokens } }))
  return {
    requestCount: sumOf(missing, ({ stubRequestCount }) => stubRequestCount),
    tokens: sumOf(missing, ({ missingOutputTokens }) => missingOutputTokens),
    cost: asEstimate(priceUsage(context, missing)),
  }
}

function countPaybacks(rounds: OwnedRound[]): Cost['paybacks'] {
  const breakEvens = rounds.flatMap(({ payback }) => (payback ? [payback.breakEvenRequests] : []))
  return {
    roundCount: breakEvens.length,
    paidBackCount: breakEvens.filter((requests) => requests !== null).length,
    medianRequests: medianOf(breakEvens),
  }
}

function weigh(all: OwnedRound[], netOf: (round: OwnedRound) => number | null): Weighed {
  const known = all.filter((round) => netOf(round) !== null)
  const rounds = known.length > 0 ? known : all
  const wholeBills = rounds.map(({ priced }) => priced.bill).filter(({ isPartial }) => !isPartial)
  return {
    ...sumBills(rounds),
    medianBill: {
      usd: medianOf(wholeBills.map(({ usd }) => usd)),
      isEstimated: wholeBills.some(({ isEstimated }) => isEstimated),
      isPartial: false,
      tokens: medianOf(rounds.map(({ priced }) => priced.tokens.bill)),
    },
    recordedRoundCount: rounds.filter(({ bill }) => bill.summarising?.recorded.length).length,
  }
}

export function cost(context: Context, filter: Filter): Cost {
  const scope = toScope(context, filter)
  const sessions = querySessions(context.store, scope)
  const rounds = loadRounds(context, scope)
  const sums = queryUsage(context.store, scope)
  const spend = { ...priceSpend(context, sums, sessions), tokens: tokensOf(sums) }
  const causes = totalByCause(loadRebuilds(context, scope))
  const total = sumBills(rounds)
  const compacted = bySession(context, sessions, rounds, sums)
  const mostTokens = new Set(sortBy(compacted, ({ tokens }) => tokens.bill, 'desc').slice(0, LISTED_SESSIONS))
  const inUsd = weigh(rounds, ({ priced }) => priced.net.usd)
  const figures = {
    period: periodOf(sessions, scope),
    spend,
    total,
    weighed: { usd: inUsd, share: inUsd, tokens: weigh(rounds, ({ priced }) => priced.tokens.net) },
    paybacks: countPaybacks(rounds),
    causes,
    unseenSessionCount: findUnseen(context, sessions).size,
    sessions: compacted.filter((row, index) => index < LISTED_SESSIONS || mostTokens.has(row)),
    compactedSessionCount: compacted.length,
    models: byModel(context, sums),
    missingOutput: missingOutput(context, sums),
  }
  const headlines = costHeadlines({ ...figures, sessionCount: sessions.length })
  return { headline: headlines.usd.summary, headlines, ...figures }
}
