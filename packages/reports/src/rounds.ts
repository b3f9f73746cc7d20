import type { BilledRound, Payback, RoundList, RoundQuery } from '@tidemark/contract/pages/rounds'
import type { Page, Paging } from '@tidemark/contract/v1/common'
import { RoundRow } from '@tidemark/contract/v1/exports'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import {
  countRounds,
  countSessions,
  type Owner,
  queryRounds,
  type StoredRound,
} from '@tidemark/store/queries'
import { explainGap } from '@tidemark/transcripts'
import type { Context } from './context.ts'
import { toInstant } from './dates.ts'
import { describeNoRounds } from './hidden-rounds.ts'
import { shareOf } from './money.ts'
import { toScope } from './scope.ts'
import { explainNulls, NO_SUMMARY, PENDING, UNPRICED, UNSYNCED } from './unknown.ts'

type OwnedRound = Omit<StoredRound, 'id' | `${string}MessageCount` | 'session'> & {
  session: Owner & { isHere: boolean }
}

const NO_REQUEST_BEFORE = 'The transcript has no request before this compaction.'
const NO_REQUEST_AFTER = 'No request has followed this compaction.'
const NO_SUMMARISING = 'The summarising call is not recorded, and cannot be estimated.'

function explainDebt({ requestCount, moreRequests, fullAtRequests }: Payback): string {
  if (fullAtRequests !== null) return 'It did not pay back, and its saving stopped at the window.'
  if (moreRequests === null) return 'It never pays back: as much was re-read as it dropped.'
  return `It did not pay back in ${countOf(requestCount, 'request')}; that would take about ${formatCount(moreRequests)} more.`
}

function toRoundRow(round: OwnedRound): RoundRow {
  const { priced, payback, session } = round
  const hasAftermath = round.rereadTokens !== null
  const hasSummarising = priced.tokens.summarisingEstimated !== null
  const hasRebuild = round.contextAfterTokens !== null && priced.tokens.rebuild !== null
  const row = {
    ...round,
    ...session,
    at: toInstant(round.atMs),
    summarisingUsd: priced.summarising.usd,
    rebuildUsd: hasRebuild ? priced.rebuild.usd : null,
    rereadUsd: hasAftermath && !priced.reread.isPartial ? priced.reread.usd : null,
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
  const pending = session.isHere ? PENDING : UNSYNCED
  const noAftermath =
    round.requestsBefore === 0 ? NO_REQUEST_BEFORE : hasRebuild ? pending : (missingSide ?? NO_REQUEST_AFTER)
  const noPayback = hasAftermath ? (hasSummarising ? UNPRICED : NO_SUMMARISING) : noAftermath
  return RoundRow.parse({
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
      summarisingUsd: hasSummarising ? UNPRICED : (missingSide ?? noCall ?? noSummary),
      rebuildUsd: hasRebuild ? UNPRICED : (missingSide ?? NO_REQUEST_AFTER),
      rereadUsd: hasAftermath ? UNPRICED : noAftermath,
      breakEvenRequests: payback ? explainDebt(payback) : noPayback,
    }),
  } satisfies RoundRow)
}

export function toBilledRound(round: OwnedRound, isInherited: boolean): BilledRound {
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
  const { store } = context
  const { limit, offset } = query
  const scope = toScope(context, query)
  const items = queryRounds(store, scope, { limit, offset }).map(toRoundRow)
  return { items, total: countRounds(store, scope).roundCount, limit, offset }
}

export function listRounds(context: Context, query: RoundQuery): RoundList {
  const { store } = context
  const { weighed, limit, offset } = query
  const scope = toScope(context, query)
  const unit = weighed === 'share' ? 'usd' : weighed
  // Like the Cost page's bill, it covers every round if none is known in full.
  const hasNetIn = unit && countRounds(store, scope, { hasNetIn: unit }).roundCount > 0 ? unit : undefined
  const filter = { ...query, hasNetIn }
  const { roundCount, medianKeptShare } = countRounds(store, scope, filter)
  const hasNone = roundCount === 0 && countRounds(store, scope).roundCount === 0
  return {
    items: queryRounds(store, scope, filter).map((round) => toBilledRound(round, false)),
    total: roundCount,
    limit,
    offset,
    noRoundsSentence: hasNone ? describeNoRounds(countSessions(store, scope)) : null,
    medianKeptShare,
  }
}
