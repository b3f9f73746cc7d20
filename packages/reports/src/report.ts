/** The main figures of several pages at once, for `tidemark report`. */
import type { Compare } from '@tidemark/contract/pages/compare'
import type { Cost } from '@tidemark/contract/pages/cost'
import type { FlooredFilter, Overview } from '@tidemark/contract/pages/overview'
import type { Changes } from '@tidemark/contract/pages/window'
import { Report } from '@tidemark/contract/v1/commands'
import type { Totals } from '@tidemark/contract/v1/exports'
import { shownUsd } from '@tidemark/contract/words/format'
import { hasPulledSessions } from '@tidemark/store/queries'
import { changes } from './changes.ts'
import { compare } from './comparison/compare.ts'
import type { Context } from './context.ts'
import { cost } from './cost/cost.ts'
import { overview } from './overview.ts'
import { toScope } from './scope.ts'
import { exportTotals } from './totals.ts'
import { explainNulls } from './unknown.ts'
import { describeCarry, sumWindows } from './window/balances.ts'

export type Answers = { changes: Changes; overview: Overview; cost: Cost; compare: Compare; totals: Totals }

const NO_PART_KNOWN = 'Its parts are unpriced or not recorded.'

export function gatherAnswers(context: Context, filter: FlooredFilter): Answers {
  const advice = changes(context, filter)
  // The advice is this machine's, while what was carried stands beside the spend of all.
  const carry = hasPulledSessions(context.store)
    ? describeCarry(sumWindows(context, toScope(context, filter)))
    : advice.carry
  return {
    changes: { ...advice, carry },
    overview: overview(context, filter),
    cost: cost(context, filter),
    compare: compare(context, filter),
    totals: exportTotals(context, filter),
  }
}

export function toReport({ changes, overview, cost, compare }: Answers): Report {
  const money = {
    costUsd: overview.spend,
    carryUsd: changes.carry.spend,
    billUsd: cost.total.bill,
    netSavingUsd: cost.weighed.usd.net,
  }
  const row = {
    headline: overview.headline,
    verdict: compare.headline,
    period: overview.period,
    changes: changes.savings.map((change) => ({ ...change, savingUsd: change.saving.usd })),
    sessionCount: overview.sessionCount,
    compactedSessionCount: overview.compacted.sessionCount,
    minBytes: overview.minBytes,
    roundCount: overview.roundCount,
    costUsd: money.costUsd.usd,
    carryUsd: money.carryUsd.usd,
    billUsd: shownUsd(money.billUsd),
    netSavingUsd: money.netSavingUsd.usd,
    isCostPartial: Object.values(money).some(({ isPartial }) => isPartial),
    rereadRate: changes.carry.rereadRate,
  }
  return Report.parse({
    ...row,
    estimated: Object.entries(money).flatMap(([field, { isEstimated }]) => (isEstimated ? field : [])),
    unknown: explainNulls(row, {
      costUsd: NO_PART_KNOWN,
      carryUsd: NO_PART_KNOWN,
      billUsd: NO_PART_KNOWN,
      netSavingUsd: NO_PART_KNOWN,
      rereadRate: 'No file was read, or the transcripts do not record the context.',
    }),
  } satisfies Report)
}
