import type { WasteKind } from '@tidemark/analysis/causes'
import { asEstimate, priceCharges } from '@tidemark/analysis/cost'
import { sortBy } from '@tidemark/analysis/lists'
import { MAIN_LANE } from '@tidemark/analysis/sessions'
import type { CauseExample, CauseId } from '@tidemark/contract/pages/window'
import { EXAMPLES, loadFinding } from '@tidemark/store/findings'
import { isInScope, type Owner, type Scope } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { loadOwners } from '../sessions.ts'
import { type Affected, estimateMoney, type SessionStart } from './balances.ts'

const EXAMPLE_COUNT = 3

type Example = Omit<CauseExample, keyof Owner> & { sessionKey: number }

function habitExample(context: Context, scope: Scope, habit: WasteKind, sessionKey: number): Example[] {
  const example = loadFinding(context.store, EXAMPLES, sessionKey)?.[habit]
  const charges =
    example?.charges.filter(({ model }) => isInScope({ model, atMs: example.atMs }, scope)) ?? []
  if (!example || charges.length === 0) return []
  const cost = asEstimate(priceCharges(context.prices, charges, example.atMs))
  return [{ sessionKey, ...example, cost }]
}

function standingExample({ session, tokens, oneToken }: SessionStart): Example[] {
  if (tokens === null) return []
  const place = { lane: MAIN_LANE, entryIndex: 0, label: null }
  const { sentTokens: requestCount, usd, unpricedTokens } = oneToken
  const cost = estimateMoney({ usd: usd * tokens, unpricedTokens })
  return [{ sessionKey: session.key, ...place, tokens, requestCount: Math.round(requestCount), cost }]
}

/** `affected` are the sessions that the cause cost anything. Those with no price are ranked by tokens, last. */
export function worstExamples(
  context: Context,
  scope: Scope,
  cause: CauseId,
  affected: Affected['sessions'],
): CauseExample[] {
  // An example is a place in a transcript, which another machine's session does not have here.
  const candidates = affected
    .filter(({ start }) => start.session.isHere)
    .sort((a, b) => b.usd - a.usd || b.sentTokens - a.sentTokens)
  let worst: Example[] = []
  for (const { start, usd } of candidates) {
    // No case costs more than all those of its session, so the rest need not be read.
    const last = worst[EXAMPLE_COUNT - 1]
    if (last && (last.cost.usd ?? 0) >= usd) break
    const found =
      cause === 'standing' ? standingExample(start) : habitExample(context, scope, cause, start.session.key)
    worst = sortBy([...worst, ...found], ({ cost }) => cost.usd, 'desc').slice(0, EXAMPLE_COUNT)
  }
  const ownerOf = loadOwners(
    context,
    worst.map(({ sessionKey }) => sessionKey),
  )
  return worst.map((example) => ({ ...ownerOf(example.sessionKey), ...example }))
}
