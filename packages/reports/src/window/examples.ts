import type { WasteKind } from '@tidemark/analysis/causes'
import { asEstimate, priceCharges } from '@tidemark/analysis/cost'
import { sortBy } from '@tidemark/analysis/lists'
import { MAIN_LANE } from '@tidemark/analysis/sessions'
import type { CauseExample, CauseId } from '@tidemark/contract/pages/window'
import { EXAMPLES, loadFinding } from '@tidemark/store/findings'
import { isInScope, type Scope, type StoredSession } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { estimateMoney, type SessionBalances } from './balances.ts'

const EXAMPLE_COUNT = 3

function habitExample(
  context: Context,
  scope: Scope,
  habit: WasteKind,
  session: StoredSession,
): CauseExample[] {
  const example = loadFinding(context.store, EXAMPLES, session.key)?.[habit]
  const charges =
    example?.charges.filter(({ model }) => isInScope({ model, atMs: example.atMs }, scope)) ?? []
  if (!example || charges.length === 0) return []
  const cost = asEstimate(priceCharges(context.prices, charges, example.atMs))
  return [{ ...session, ...example, cost }]
}

function standingExample({ session, standing, accounts }: SessionBalances): CauseExample[] {
  if (!standing) return []
  const place = { lane: MAIN_LANE, entryIndex: 0, label: null }
  const { tokens } = standing
  const { sentTokens: requestCount, usd, unpricedTokens } = accounts['one-token']
  const cost = estimateMoney({ usd: usd * tokens, unpricedTokens })
  return [{ ...session, ...place, tokens, requestCount: Math.round(requestCount), cost }]
}

/** `affected` are the sessions that the cause cost anything. Those with no price are ranked by tokens, last. */
export function worstExamples(
  context: Context,
  scope: Scope,
  cause: CauseId,
  affected: SessionBalances[],
): CauseExample[] {
  const candidates = affected.toSorted(
    ({ accounts: a }, { accounts: b }) =>
      b[cause].usd - a[cause].usd || b[cause].sentTokens - a[cause].sentTokens,
  )
  let worst: CauseExample[] = []
  for (const each of candidates) {
    // No case costs more than all those of its session, so the rest need not be read.
    const last = worst[EXAMPLE_COUNT - 1]
    if (last && (last.cost.usd ?? 0) >= each.accounts[cause].usd) break
    const found =
      cause === 'standing' ? standingExample(each) : habitExample(context, scope, cause, each.session)
    worst = sortBy([...worst, ...found], ({ cost }) => cost.usd, 'desc').slice(0, EXAMPLE_COUNT)
  }
  return worst
}
