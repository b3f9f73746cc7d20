/** Each section picks its fields from one page's answer. None works out a figure or words a finding. */
import { publicModelId } from '@tidemark/analysis/cost/prices'
import { sortBy } from '@tidemark/analysis/lists'
import type { Compare } from '@tidemark/contract/pages/compare'
import type { Cost } from '@tidemark/contract/pages/cost'
import type { Memory } from '@tidemark/contract/pages/memory'
import type { Saving } from '@tidemark/contract/pages/savings'
import type { Changes } from '@tidemark/contract/pages/window'
import { countJudged, MEASURE_NAMES } from '@tidemark/contract/words/compare'
import { LEAST_SAVING, REBUILD_CAUSE_WORDS, REBUILD_MEANING } from '@tidemark/contract/words/cost'
import { countOf, formatCount, formatMoney, formatShare, shownUsd } from '@tidemark/contract/words/format'
import { keptShareOf, totalOf } from '@tidemark/contract/words/memory'
import { nameModel } from './names.ts'
import { moneyBar, type Point, present, type Section } from './outline.ts'

/** One model may be named, and a command may name its provider, so this change is told from fewer fields. */
function describeThreshold({ title, evidence, saving, model }: Saving, withNames: boolean): Point {
  const saved = `It would have saved ${formatMoney(saving)}.`
  const aside = 'This covers every session, whatever the filters. What a compaction forgets is not priced.'
  return model === undefined || publicModelId(model) === model
    ? { title, text: `${saved} ${evidence}`, aside }
    : { title: 'Auto-compact one model sooner', subject: nameModel(model, withNames), text: saved, aside }
}

function describeChange(change: Saving, withNames: boolean): Point {
  if (change.id === 'threshold') return describeThreshold(change, withNames)
  const { title, saving, evidence, remedy, paste } = change
  const text = `It would have saved ${formatMoney(saving)}. ${evidence}`
  return { title, text, aside: remedy, quote: paste ?? undefined }
}

export function changesSection({ savings, caveat, carry }: Changes, withNames: boolean): Section | null {
  const title = 'What to change'
  if (savings.length > 0) {
    const points = savings.map((change) => describeChange(change, withNames))
    const alone = savings.length > 1 && 'Each saving is worked out alone, so they do not add up.'
    return { title, blocks: [{ type: 'points', points }], notes: present(alone, caveat) }
  }
  if (carry.spend.usd === null || carry.pendingSessionCount > 0) return null
  return {
    title,
    finding: `No safe change would have saved ${LEAST_SAVING}.`,
    blocks: [],
    notes: present(caveat),
  }
}

export function rebuildsSection({ headlines, causes, unseenSessionCount }: Cost): Section | null {
  const sorted = sortBy(causes, ({ cost }) => shownUsd(cost), 'desc')
  if (!sorted[0]) return null
  const largest = REBUILD_CAUSE_WORDS[sorted[0].cause]
  const bars = sorted.map(({ cause, rebuildCount, cost }) =>
    moneyBar(REBUILD_CAUSE_WORDS[cause].label, [formatCount(rebuildCount)], cost),
  )
  return {
    title: 'Why the cache was rebuilt',
    finding: headlines.usd.rebuilds,
    blocks: [{ type: 'bars', headers: ['Cause', 'Rebuilds', 'Cost'], color: 'cache-miss', bars }],
    notes: present(
      REBUILD_MEANING,
      `What to do about “${largest.label}”: ${largest.remedy}`,
      unseenSessionCount > 0 &&
        `Leaves out ${countOf(unseenSessionCount, 'session')} whose cache use is unknown.`,
    ),
  }
}

export function memorySection({ headline, roundCount, byKind }: Memory): Section | null {
  if (roundCount === 0) return null
  const section = { title: 'What summaries keep', finding: headline }
  if (byKind.length === 0) return { ...section, blocks: [], notes: [] }
  const bars = byKind.map(({ label, tally }) => ({
    label,
    cells: [formatCount(totalOf(tally))],
    figure: `~${formatShare(keptShareOf(tally))}`,
    size: keptShareOf(tally),
    isEstimated: true,
  }))
  return {
    ...section,
    blocks: [{ type: 'bars', headers: ['Kind', 'Checked', 'Kept'], color: 'context', bars, fullSize: 1 }],
    notes: ['Estimated by matching words, at each fact’s first compaction.'],
  }
}

export function aftermathSection({ headline, fair: [leading] }: Compare): Section | null {
  if (!leading) return null
  const section = { title: 'What follows a compaction', finding: headline }
  if (!leading.isJudged) return { ...section, blocks: [], notes: [leading.sentence] }
  const points = leading.measures.map(({ measure, sentence, caveat }) => ({
    title: MEASURE_NAMES[measure].label,
    text: sentence,
    aside: caveat ?? undefined,
  }))
  return {
    ...section,
    blocks: [{ type: 'points', points }],
    notes: [
      `The 20 tool calls after a compaction, against other ${leading.agentName} sessions at the same point; ${countJudged(leading)}. This does not show a cause.`,
    ],
  }
}
