import { estimatedUsd, PARTS_PER_USD } from '@tidemark/analysis/cost'
import { medianOf } from '@tidemark/analysis/lists'
import type { BillParts, Cost } from '@tidemark/contract/pages/cost'
import type { Filter } from '@tidemark/contract/v1/filter'
import {
  countSessions,
  findUnseenSessions,
  queryRounds,
  type StoredRound,
  totalUsage,
} from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { periodOf } from '../dates.ts'
import { allowForHidden, describeNoRounds } from '../hidden-rounds.ts'
import { isAllYours } from '../machines.ts'
import { amountOfSpend } from '../money.ts'
import { toScope } from '../scope.ts'
import { sumBills } from './bills.ts'
import { costHeadlines } from './headlines.ts'
import { totalByCause } from './rebuild-totals.ts'

function totalBill(rounds: StoredRound[], hidesRounds: boolean): BillParts {
  const total = sumBills(rounds)
  const isUnseen = rounds.length === 0 && hidesRounds
  return {
    ...total,
    bill: allowForHidden(total.bill, hidesRounds),
    tokens: { ...total.tokens, bill: isUnseen ? null : total.tokens.bill },
  }
}

/** Of the rounds whose bill and saving are both known in this unit, or of all if there is none. */
function sumWeighed(rounds: StoredRound[], unit: 'usd' | 'tokens'): BillParts {
  const known = rounds.filter(
    ({ priced }) => (unit === 'tokens' ? priced.tokens.net : priced.net.usd) !== null,
  )
  return sumBills(known.length > 0 ? known : rounds)
}

function countPaybacks(filter: Filter, rounds: StoredRound[]): Cost['paybacks'] {
  const breakEvens = rounds.flatMap(({ payback }) => (payback ? [payback.breakEvenRequests] : []))
  const typical = rounds.filter(({ session }) => filter.automated !== undefined || !session.isAutomated)
  return {
    roundCount: breakEvens.length,
    paidBackCount: breakEvens.filter((requests) => requests !== null).length,
    medianRequests: medianOf(typical.map(({ payback }) => payback?.breakEvenRequests ?? null)),
  }
}

export function cost(context: Context, filter: Filter): Cost {
  const scope = toScope(context, filter)
  const counts = countSessions(context.store, scope)
  const rounds = queryRounds(context.store, scope)
  const usage = totalUsage(context, scope)
  const inUsd = sumWeighed(rounds, 'usd')
  const figures = {
    period: periodOf([counts], scope),
    spend: amountOfSpend(usage, counts.unmeteredCount > 0),
    total: totalBill(rounds, counts.hidingCount > 0),
    weighed: { usd: inUsd, share: inUsd, tokens: sumWeighed(rounds, 'tokens') },
    paybacks: countPaybacks(filter, rounds),
    causes: totalByCause(context, scope),
    unseenSessionCount: findUnseenSessions(context.store, scope).length,
    noRoundsSentence: describeNoRounds(counts),
    missingOutput: {
      requestCount: usage.stubRequestCount,
      tokens: usage.missingOutputTokens,
      cost: estimatedUsd(usage.missingOutputCostParts / PARTS_PER_USD, usage.unpricedStubCount > 0),
    },
  }
  const headlines = costHeadlines({
    ...figures,
    sessionCount: counts.sessionCount,
    isYours: isAllYours(context, scope),
  })
  return { headline: headlines.usd.compactions, headlines, ...figures }
}
