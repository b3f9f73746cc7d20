/** Sessions with their cost at today's standard prices, so that a change of price or speed is no change of cost. */
import type { CostedSession } from '@tidemark/analysis/compare'
import { groupBy, sortBy, sumOf } from '@tidemark/analysis/lists'
import { scanSessions, sumSessionTokens } from '@tidemark/store/queries'
import { modelKeyOf } from '@tidemark/transcripts/claude-code/today'
import type { Context } from '../../context.ts'
import { projectFinder } from '../../projects.ts'

const FIELDS = [
  'startedAtMs',
  'projectKey',
  'mainRequestCount',
  'unmeteredRequestCount',
  'mainRoundCount',
  'hidesRounds',
] as const

export type Costed = Omit<CostedSession, 'isAfter'> & { key: number }

/** A session's model is the one that it spent most on. With `onlyModel`, other sessions are neither kept nor counted. */
export function loadCosted(
  context: Context,
  sessionKeys: number[],
  onlyModel: string | null = null,
): { sessions: Costed[]; unpricedCount: number } {
  const { store, prices } = context
  const [nowMs, findProject] = [context.nowMs(), projectFinder(context)]
  const tokensOf = groupBy(sumSessionTokens(store, sessionKeys), ({ key }) => key)
  let unpricedCount = 0
  const sessions = scanSessions(store, { sessionKeys }, FIELDS).flatMap((stored): Costed | [] => {
    const sums = (tokensOf.get(stored.key) ?? []).map((sum) => ({
      ...sum,
      model: modelKeyOf(sum.model) ?? sum.model,
      usd: prices.costUsd({ ...sum, isFast: false, usage: sum }, nowMs),
    }))
    const byModel = [...groupBy(sums, ({ model }) => model)]
    const model = sortBy(byModel, ([, own]) => sumOf(own, ({ usd }) => usd ?? Infinity), 'desc')[0]?.[0]
    if (onlyModel !== null && model !== onlyModel) return []
    const costUsd = sumOf(sums, ({ usd }) => usd ?? Number.NaN)
    const requestCount = sumOf(sums, (sum) => sum.requestCount)
    if (!model || !(costUsd > 0) || requestCount === 0 || stored.unmeteredRequestCount > 0) {
      unpricedCount++
      return []
    }
    return {
      key: stored.key,
      day: new Date(stored.startedAtMs ?? 0).setHours(0, 0, 0, 0),
      model,
      project: findProject(stored)?.id ?? null,
      costUsd,
      requestCount,
      mainRequestCount: stored.mainRequestCount,
      outputTokens: sumOf(sums, ({ outputTokens }) => outputTokens),
      roundCount: stored.hidesRounds ? null : stored.mainRoundCount,
    }
  })
  return { sessions, unpricedCount }
}
