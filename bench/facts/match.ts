/** Sets a round's facts beside its labels. */
import { type FactVerdict, type RoundFates, traceFacts } from '@tidemark/analysis/memory'
import type { LaneItem } from '@tidemark/analysis/sessions'
import { findSession, loadFamily } from '@tidemark/store/sightings'
import { countShared, termsOf } from '../../packages/analysis/src/memory/prose/terms.ts'
import type { IndexedHome } from '../support/index-home.ts'
import { type LabelledRound, type ReadFact, readLines } from './labels.ts'

export const AGENT = 'claude-code'
const MIN_ELSEWHERE_COUNT = 4

export type Match = { label: ReadFact; quote: string; verdict: FactVerdict | undefined }
export type MatchedRound = { labels: LabelledRound; traced: RoundFates; matches: Match[] }

/**
 * A label is found if a fact on one of its lines shares half the terms of the shorter of the two, or if a fact
 * elsewhere has all of its terms.
 */
export function matchRound({ store, userCommands }: IndexedHome, labels: LabelledRound): MatchedRound {
  const ref = findSession(store, AGENT, labels.sessionId)
  const loaded = ref && loadFamily(store, ref, { hasItems: true }).find(({ key }) => key === ref.key)
  const main = loaded && traceFacts(loaded.session, userCommands)[0]
  const traced = main?.rounds[labels.roundNumber - 1]
  const path = loaded?.transcripts.find(({ path }) => path.endsWith(`${labels.sessionId}.jsonl`))?.path
  if (!traced || !path)
    throw new Error(`This HOME lacks session ${labels.sessionId}. The labels are of the public home.`)

  const { lineAt, quote } = readLines(path)
  const items = main.lane.entries.filter((entry) => entry.type === 'item')

  const withPartner = (item: LaneItem): LaneItem[] =>
    item.callKey === null ? [item] : items.filter(({ callKey }) => callKey === item.callKey)
  const placed = traced.verdicts.map((verdict) => ({
    verdict,
    terms: termsOf(verdict.fact.text),
    lines: [verdict.fact.item, ...verdict.fact.repeats]
      .flatMap(withPartner)
      .map(({ locator }) => lineAt(locator)),
  }))
  const matches = labels.read.map((label) => {
    const [line, , , , , , ...alsoOnLines] = label
    const quoted = termsOf(quote(label))
    const [best] = placed
      .map(({ verdict, terms, lines }) => ({
        verdict,
        size: terms.size,
        sharedCount: countShared(terms, quoted),
        isOnLine: lines.some((one) => one === line || alsoOnLines.includes(one)),
      }))
      .filter(({ sharedCount, size, isOnLine }) =>
        isOnLine
          ? sharedCount >= Math.max(1, Math.min(size, quoted.size) / 2)
          : sharedCount >= Math.max(MIN_ELSEWHERE_COUNT, quoted.size),
      )
      .sort(
        (a, b) => Number(b.isOnLine) - Number(a.isOnLine) || b.sharedCount - a.sharedCount || a.size - b.size,
      )
    return { label, quote: quote(label), verdict: best?.verdict }
  })
  return { labels, traced, matches }
}
