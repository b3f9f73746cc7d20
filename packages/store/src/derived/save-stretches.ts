import { groupBy, sumOf } from '@tidemark/analysis/lists'
import type { UsageSum } from '@tidemark/analysis/sessions'
import type { WorkCounts } from '@tidemark/analysis/summary'
import { hashKey } from '@tidemark/transcripts/hash-key'
import { bulk, type Store } from '../database/index.ts'
import { stretches } from '../schema/stretches.ts'
import { type Counter, mapCounters } from '../schema/usage.ts'

type PricedSum = UsageSum & Record<Counter, number>

const stretchRows = bulk(stretches)

const UNSETTLED = { isSettled: false, isInferred: false, pullRequest: null, projectKey: null }

function addUp(sums: PricedSum[]) {
  const timesMs = sums.map(({ atMs }) => atMs ?? Number.NaN).sort((a, b) => a - b)
  const isTimed = !timesMs.some(Number.isNaN)
  return {
    ...mapCounters((counter) => sumOf(sums, (sum) => sum[counter])),
    firstSumAtMs: isTimed ? timesMs[0] : null,
    lastSumAtMs: isTimed ? timesMs.at(-1) : null,
  }
}

/** Most appends change only the sums, and the stretches then stay settled. Without `work`, only the sums are saved. */
export function saveStretches(store: Store, key: number, sums: PricedSum[], work?: WorkCounts): void {
  const stored = stretchRows(store).select(key)
  const evidenceKey = work ? hashKey(JSON.stringify([work.stretches, work.evidence])) : 0
  const rows =
    !work || stored[0]?.evidenceKey === evidenceKey
      ? stored
      : work.stretches.map((stretch) => ({ ...stretch, ...UNSETTLED, evidenceKey }))
  const byStretch = groupBy(sums, ({ stretch }) => stretch)
  stretchRows(store).replace(
    key,
    rows.map((row, position) => ({ ...row, ...addUp(byStretch.get(position) ?? []) })),
  )
}
