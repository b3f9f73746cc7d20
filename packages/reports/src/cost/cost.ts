import { NO_USAGE } from '@tidemark/analysis/sessions'
import type { Amount } from '@tidemark/contract/pages/common'
import type { BillParts, Cost } from '@tidemark/contract/pages/cost'
import type { Filter } from '@tidemark/contract/v1/filter'
import {
  querySessions,
  queryUnmetered,
  queryUsage,
  type Scope,
  type StoredSession,
  type StoredUsage,
} from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { periodOf } from '../dates.ts'
import { allowForHidden, countHiding, describeNoRounds } from '../hidden-rounds.ts'
import { groupBy, sortBy, sumOf } from '../lists.ts'
import { medianOf } from '../median.ts'
import { asEstimate, modelName, priceSpend, priceUsage } from '../money.ts'
import { keepWeighed, loadRounds, type OwnedRound } from '../rounds.ts'
import { isUnfolded, toScope } from '../scope.ts'
import { sumTokens } from '../totals.ts'
import { tokensOf } from './amounts.ts'
import { sumBills } from './bills.ts'
import { costHeadlines } from './headlines.ts'
import { totalByCause } from './rebuild-totals.ts'
import { findUnseen, loadRebuilds } from './rebuilds.ts'

function spendOf(context: Context, sums: StoredUsage[], sessions: StoredSession[]): Amount {
  const spend = priceSpend(context, sums, sessions)
  return { ...spend, tokens: sums.length === 0 && spend.isPartial ? null : tokensOf(sums) }
}

function totalBill(rounds: OwnedRound[], sessions: StoredSession[]): BillParts {
  const total = sumBills(rounds)
  const isUnseen = rounds.length === 0 && countHiding(sessions) > 0
  return {
    ...total,
    bill: allowForHidden(total.bill, sessions),
    tokens: { ...total.tokens, bill: isUnseen ? null : total.tokens.bill },
  }
}

function byModel(context: Context, scope: Scope, sessions: StoredSession[]): Cost['models'] {
  const nameOf = ({ model }: { model: string | null }): string => modelName(model)
  const sumsByModel = groupBy(queryUsage(context.store, scope), nameOf)
  const unmeteredByModel = groupBy(queryUnmetered(context.store, scope), nameOf)
  const sessionOf = new Map(sessions.map((session) => [session.key, session]))
  return Array.from(new Set([...sumsByModel.keys(), ...unmeteredByModel.keys()]), (model) => {
    const [sums, unmetered] = [sumsByModel.get(model) ?? [], unmeteredByModel.get(model) ?? []]
    const users = [...sums, ...unmetered].flatMap(({ sessionKey }) => sessionOf.get(sessionKey) ?? [])
    const requestCount = sumOf(sums, (sum) => sum.requestCount) + unmetered.length
    return { model, requestCount, ...sumTokens(sums, requestCount), spend: spendOf(context, sums, users) }
  })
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

const typicalOf = (filter: Filter, rounds: OwnedRound[]): OwnedRound[] =>
  rounds.filter(({ session }) => isUnfolded(filter, session))

function countPaybacks(filter: Filter, rounds: OwnedRound[]): Cost['paybacks'] {
  const breakEvens = rounds.flatMap(({ payback }) => (payback ? [payback.breakEvenRequests] : []))
  return {
    roundCount: breakEvens.length,
    paidBackCount: breakEvens.filter((requests) => requests !== null).length,
    medianRequests: medianOf(
      typicalOf(filter, rounds).map(({ payback }) => payback?.breakEvenRequests ?? null),
    ),
  }
}

export function cost(context: Context, filter: Filter): Cost {
  const scope = toScope(context, filter)
  const sessions = querySessions(context.store, scope)
  const rounds = loadRounds(context, scope)
  const sums = queryUsage(context.store, scope)
  const spend = spendOf(context, sums, sessions)
  const causes = totalByCause(loadRebuilds(context, scope), sessions)
  const total = totalBill(rounds, sessions)
  const inUsd = sumBills(keepWeighed(rounds, 'usd'))
  const figures = {
    period: periodOf(sessions, scope),
    spend,
    total,
    weighed: { usd: inUsd, share: inUsd, tokens: sumBills(keepWeighed(rounds, 'tokens')) },
    paybacks: countPaybacks(filter, rounds),
    causes,
    unseenSessionCount: findUnseen(context, sessions).size,
    models: sortBy(byModel(context, scope, sessions), (row) => row.spend.usd, 'desc'),
    noRoundsSentence: describeNoRounds(sessions),
    missingOutput: missingOutput(context, sums),
  }
  const headlines = costHeadlines({ ...figures, sessionCount: sessions.length })
  return { headline: headlines.usd.compactions, headlines, ...figures }
}
