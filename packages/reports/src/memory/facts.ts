/** Lists of facts: the export, the list behind a figure, and the search. */

import { groupBy, sortBy } from '@tidemark/analysis/lists'
import type { FactQuery, Quoted, QuotedList, SearchQuery } from '@tidemark/contract/pages/memory'
import type { Page, Paging } from '@tidemark/contract/v1/common'
import type { FactKind } from '@tidemark/contract/v1/enums'
import type { FactRow } from '@tidemark/contract/v1/exports'
import type { Filter } from '@tidemark/contract/v1/filter'
import { findWords } from '@tidemark/contract/words/find-words'
import { SURVIVAL } from '@tidemark/store/findings'
import {
  countVerdicts,
  queryFates,
  queryFindings,
  queryVerdicts,
  type Scope,
  type StoredQuotation,
  searchQuotations,
} from '@tidemark/store/queries'
import { explainGap } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { toInstant } from '../dates.ts'
import { findSessionWithText } from '../find-session.ts'
import { toScope } from '../scope.ts'
import { loadOwners } from '../sessions.ts'
import { explainNulls, NO_SUMMARY } from '../unknown.ts'

const MAX_EXCERPT_CHARS = 600
const EXCERPT_LEAD_CHARS = 150
const MAX_WEIGHED_SPANS = 1000
const MAY_BE_TRANSLATED = 'The summary is in another language, and may hold this in translation.'

export const explainUnreadable = (agent: string): string => explainGap(agent, 'summary') ?? NO_SUMMARY

/** Gives each row its fact as pages quote it. */
export function quoteFacts<Row extends { fact: StoredQuotation }>(
  context: Context,
  rows: Row[],
): (Row & { quoted: Quoted })[] {
  const facts = rows.map(({ fact }) => fact)
  const sessionKeys = facts.map(({ sessionKey }) => sessionKey)
  const ownerOf = loadOwners(context, sessionKeys)
  const fatesByFact = groupBy(queryFates(context.store, facts), ({ factId }) => factId)
  const survivals = queryFindings(context.store, SURVIVAL, { sessionKeys })
  return rows.map((row) => {
    const { id, sessionKey, lane, entryIndex, atMs, kind, source, text, roundNumber } = row.fact
    const byKeptList = survivals.get(sessionKey)?.filter((round) => round.isByKeptList && round.lane === lane)
    const fates = (fatesByFact.get(id) ?? []).map(({ factId: _factId, ...fate }) => ({
      ...fate,
      isByKeptList:
        kind === 'instruction' && (byKeptList ?? []).some((round) => round.roundNumber === fate.roundNumber),
    }))
    const [session, at] = [ownerOf(sessionKey), toInstant(atMs)]
    return { ...row, quoted: { session, lane, entryIndex, at, kind, source, text, roundNumber, fates } }
  })
}

function scopeOf(context: Context, query: Filter & { session?: string }): Scope {
  const scope = toScope(context, query)
  if (query.session === undefined) return scope
  return {
    ...scope,
    sessionKeys: [findSessionWithText(context, { session: query.session, agent: query.agent }).key],
  }
}

export function listFacts(context: Context, query: FactQuery): QuotedList {
  const { limit, offset } = query
  const scope = scopeOf(context, query)
  const rows = queryVerdicts(context.store, scope, query, query, 'latest')
  // A fact has a row for each round that it met, told apart by where its trail ends.
  const items = quoteFacts(context, rows).map(({ quoted, verdict }) => ({
    ...quoted,
    fates: quoted.fates.filter(({ roundNumber }) => roundNumber <= verdict.roundNumber),
  }))
  return { items, total: countVerdicts(context.store, scope, query), limit, offset }
}

/** The part of a long text with the most of the words that were asked for. */
function excerptOf(text: string, typed: string): string {
  if (text.length <= MAX_EXCERPT_CHARS) return text
  const spans = findWords(text, typed).slice(0, MAX_WEIGHED_SPANS)
  const wordsFrom = (from: number): number => {
    const near = spans.filter(
      ({ start, end }) => start >= from && end <= from + MAX_EXCERPT_CHARS - EXCERPT_LEAD_CHARS,
    )
    return new Set(near.map(({ start, end }) => text.slice(start, end).toLowerCase())).size
  }
  const found = sortBy(spans, ({ start }) => wordsFrom(start), 'desc')[0]?.start ?? 0
  const start = Math.max(0, Math.min(found - EXCERPT_LEAD_CHARS, text.length - MAX_EXCERPT_CHARS))
  const end = start + MAX_EXCERPT_CHARS
  return `${start > 0 ? '…' : ''}${text.slice(start, end).toWellFormed()}${end < text.length ? '…' : ''}`
}

export function search(context: Context, query: SearchQuery): QuotedList {
  const { q, limit, offset } = query
  const { items, total } = searchQuotations(context.store, scopeOf(context, query), q, query)
  const rows = items.map((item) => ({ fact: { ...item, text: excerptOf(item.text, q) } }))
  return { items: quoteFacts(context, rows).map(({ quoted }) => quoted), total, limit, offset }
}

export function exportFacts(context: Context, query: Filter & Paging): Page<FactRow> {
  const { store } = context
  const { limit, offset } = query
  const scope = toScope(context, query)
  const rows = queryVerdicts(store, scope, {}, query)
  const sessionKeys = [...new Set(rows.map(({ fact }) => fact.sessionKey))]
  const ownerOf = loadOwners(context, sessionKeys)
  const survival = queryFindings(store, SURVIVAL, { sessionKeys })
  const items = rows.map(({ fact, verdict: { roundNumber, fate, generation, rank } }) => {
    const { sessionId, agent } = ownerOf(fact.sessionKey)
    const { lane, source, text } = fact
    const round = survival
      .get(fact.sessionKey)
      ?.find((each) => each.lane === lane && each.roundNumber === roundNumber)
    const row = {
      sessionId,
      agent,
      lane,
      roundNumber,
      kind: fact.kind as FactKind,
      source,
      text,
      at: toInstant(fact.atMs),
      fate,
      generation,
      rank,
    }
    const unknown = explainNulls(row, {
      fate: round?.isReadable ? MAY_BE_TRANSLATED : explainUnreadable(agent),
    })
    return { ...row, estimated: fate === null ? [] : ['fate'], unknown }
  })
  return { items, total: countVerdicts(store, scope, {}), limit, offset }
}
