import type { Unit } from '@tidemark/contract/pages/enums'
import type { BilledRound, Payback, RoundList, RoundQuery } from '@tidemark/contract/pages/rounds'
import type { Page, Paging } from '@tidemark/contract/v1/common'
import type { RoundRow } from '@tidemark/contract/v1/exports'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import {
  chooseCompacted,
  compareIds,
  compareTimes,
  isInScope,
  queryRounds,
  querySessions,
  type Scope,
  type StoredRound,
  type StoredSession,
} from '@tidemark/store/queries'
import { explainGap } from '@tidemark/transcripts'
import { loadAftermaths } from './aftermaths.ts'
import type { Context } from './context.ts'
import { type Priced, priceRound } from './cost/bills.ts'
import { toInstant } from './dates.ts'
import { describeNoRounds } from './hidden-rounds.ts'
import { groupBy, sortBy, takePage } from './lists.ts'
import { medianOf } from './median.ts'
import { shareOf } from './money.ts'
import { pricedPerSession } from './remember.ts'
import { toScope } from './scope.ts'
import { explainNulls, NO_SUMMARY, PENDING, UNPRICED } from './unknown.ts'

type Owner = Pick<StoredSession, 'sessionId' | 'agent' | 'title' | 'project' | 'isAutomated'>
export type OwnedRound = Priced<StoredRound> & { session: Owner }

const NO_REQUEST_BEFORE = 'The transcript has no request before this compaction.'
const NO_REQUEST_AFTER = 'No request has followed this compaction.'
const NO_SUMMARISING = 'The summarising call is not recorded, and cannot be estimated.'

const pricedRoundsOf = pricedPerSession((context, sessions) => {
  const rounds = queryRounds(context.store, { sessionKeys: sessions.map(({ key }) => key) })
  const aftermathOf = loadAftermaths(context, rounds)
  return groupBy(
    rounds.map((round) => priceRound(context, round, aftermathOf(round))),
    ({ sessionKey }) => sessionKey,
  )
})

/** In time order. */
export function loadRounds(context: Context, scope: Scope): OwnedRound[] {
  const compacted = chooseCompacted(context.store, scope)
  const roundsOf = pricedRoundsOf(context, compacted)
  return compacted
    .sort(compareIds)
    .flatMap((session) =>
      (roundsOf(session) ?? [])
        .filter((round) => isInScope(round, scope))
        .map((round) => ({ ...round, session })),
    )
    .sort((a, b) => compareTimes(a.atMs, b.atMs))
}

/** The rounds whose bill and saving are both known in this unit, or all of them if there is none. */
export function keepWeighed(rounds: OwnedRound[], unit: Unit): OwnedRound[] {
  const known = rounds.filter(
    ({ priced }) => (unit === 'tokens' ? priced.tokens.net : priced.net.usd) !== null,
  )
  return known.length > 0 ? known : rounds
}

function explainDebt({ requestCount, moreRequests, fullAtRequests }: Payback): string {
  if (fullAtRequests !== null) return 'It did not pay back, and its saving stopped at the window.'
  if (moreRequests === null) return 'It never pays back: as much was re-read as it dropped.'
  return `It did not pay back in ${countOf(requestCount, 'request')}; that would take about ${formatCount(moreRequests)} more.`
}

function toRoundRow(round: Priced & { session: Owner }): RoundRow {
  const { bill, priced, aftermath, payback } = round
  const row = {
    recordId: round.recordId,
    sessionId: round.session.sessionId,
    agent: round.session.agent,
    lane: round.lane,
    roundNumber: round.roundNumber,
    at: toInstant(round.atMs),
    trigger: round.trigger,
    focus: round.focus,
    model: round.model,
    reportedPreTokens: round.reportedPreTokens,
    contextBeforeTokens: round.contextBeforeTokens,
    contextAfterTokens: round.contextAfterTokens,
    cacheWriteAfterTokens: round.cacheWriteAfterTokens,
    segmentBytes: round.segmentBytes,
    summaryBytes: round.summaryBytes,
    summaryChars: round.summaryChars,
    summarisingUsd: priced.summarising.usd,
    rebuildUsd: bill.rebuild && priced.rebuild.usd,
    rereadUsd: aftermath && !priced.reread.isPartial ? priced.reread.usd : null,
    breakEvenRequests: payback?.breakEvenRequests ?? null,
  }
  const estimated = {
    summarisingUsd: priced.summarising.isEstimated,
    rebuildUsd: priced.rebuild.isEstimated,
    rereadUsd: row.rereadUsd !== null,
    breakEvenRequests: row.breakEvenRequests !== null,
  }
  const noSummary = explainGap(row.agent, 'summary') ?? NO_SUMMARY
  const noCall = explainGap(row.agent, 'summarisingCall')
  const missingSide = round.contextBeforeTokens === null ? NO_REQUEST_BEFORE : null
  const noAftermath =
    round.requestsBefore === 0
      ? NO_REQUEST_BEFORE
      : bill.rebuild
        ? PENDING
        : (missingSide ?? NO_REQUEST_AFTER)
  const noPayback = aftermath ? (bill.summarising ? UNPRICED : NO_SUMMARISING) : noAftermath
  return {
    ...row,
    estimated: Object.entries(estimated).flatMap(([field, isEstimated]) => (isEstimated ? field : [])),
    unknown: explainNulls(row, {
      reportedPreTokens: 'The client did not record it.',
      contextBeforeTokens: NO_REQUEST_BEFORE,
      contextAfterTokens: NO_REQUEST_AFTER,
      cacheWriteAfterTokens: NO_REQUEST_AFTER,
      segmentBytes: 'The transcript does not hold what was summarised.',
      summaryBytes: noSummary,
      summaryChars: noSummary,
      summarisingUsd: bill.summarising ? UNPRICED : (missingSide ?? noCall ?? noSummary),
      rebuildUsd: bill.rebuild ? UNPRICED : (missingSide ?? NO_REQUEST_AFTER),
      rereadUsd: aftermath ? UNPRICED : noAftermath,
      breakEvenRequests: payback ? explainDebt(payback) : noPayback,
    }),
  }
}

export function toBilledRound(round: Priced & { session: Owner }, isInherited: boolean): BilledRound {
  return {
    ...toRoundRow(round),
    sessionTitle: round.session.title,
    project: round.session.project,
    isInherited,
    requestsBefore: round.requestsBefore,
    keptShare: shareOf(round.contextAfterTokens, round.contextBeforeTokens),
    survivedShare: shareOf(round.summaryBytes, round.segmentBytes),
    bill: round.priced.bill,
    saved: round.priced.saved,
    net: round.priced.net,
    tokens: { bill: round.priced.tokens.bill, net: round.priced.tokens.net },
    payback: round.payback,
  }
}

export function exportRounds(context: Context, query: Filter & Paging): Page<RoundRow> {
  return takePage(loadRounds(context, toScope(context, query)), query, toRoundRow)
}

export function listRounds(context: Context, query: RoundQuery): RoundList {
  const scope = toScope(context, query)
  const all = loadRounds(context, scope)
  const rounds = (query.weighed ? keepWeighed(all, query.weighed) : all).filter(
    ({ trigger }) => trigger === (query.trigger ?? trigger),
  )
  const sorted = sortBy(
    rounds,
    ({ atMs, priced }) => ({ at: atMs, bill: priced.bill.usd, tokens: priced.tokens.bill })[query.sort],
    query.order,
  )
  return {
    ...takePage(sorted, query, (round) => toBilledRound(round, false)),
    noRoundsSentence: all.length === 0 ? describeNoRounds(querySessions(context.store, scope)) : null,
    medianKeptShare: medianOf(
      rounds.map((round) => shareOf(round.contextAfterTokens, round.contextBeforeTokens)),
    ),
  }
}
