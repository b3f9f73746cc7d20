/** Fits each plan and window in a HOME as the Cost page does, and prints the error on held-out sessions. */
import { createPriceBook } from '@tidemark/analysis/cost/prices'
import { formatShare } from '@tidemark/contract/words/format'
import { readerFor } from '@tidemark/transcripts'
import { findPlans, fitWindows } from '../packages/reports/src/cost/plan-unit.ts'
import { indexHome } from './support/index-home.ts'

const indexed = await indexHome('plan HOME', [readerFor('codex')], 'first')
const context = { ...indexed, prices: createPriceBook({}), nowMs: Date.now }
console.table(
  findPlans(context, {}).flatMap((inUse) =>
    fitWindows(context, inUse).map((fit) => ({
      plan: inUse.plan,
      minutes: fit.windowMinutes,
      sessions: fit.sessionCount,
      climbs: fit.climbCount,
      ...('medianError' in fit && {
        'per $1': formatShare(fit.pointsPerUsd / 100),
        'median error': formatShare(fit.medianError),
        unseen: formatShare(fit.unseenShare),
      }),
      verdict: fit.verdict,
    })),
  ),
)
