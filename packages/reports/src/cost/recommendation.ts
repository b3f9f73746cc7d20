/** The one answer on auto-compaction. It takes no filter, because the setting that it changes has none. */
import {
  estimatedUsd,
  findLowerThreshold,
  LONG_SESSION_TOKENS,
  type LowerThreshold,
} from '@tidemark/analysis/cost'
import { sortBy } from '@tidemark/analysis/lists'
import type { Recommendation, Saving } from '@tidemark/contract/pages/savings'
import { countOf, formatCount, formatMoney, formatTokens } from '@tidemark/contract/words/format'
import { type Reader, READERS, type ThresholdSetting } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { leastWorthwhileUsd } from '../money.ts'
import { asToday, findFloor, loadReplays, type Traced, todayFinder } from './replays.ts'

type Verdict = Exclude<LowerThreshold['verdict'], 'lower'>
type Weighed = { verdict: Verdict } | { verdict: 'lower'; change: Saving }

const LONG = `${formatTokens(LONG_SESSION_TOKENS)} tokens`
/** The most telling first. */
const REASONS: [Verdict, string][] = [
  ['too-many-rounds', 'compacting sooner would summarise too many sessions three times'],
  ['saves-too-little', 'compacting sooner would save too little'],
  ['no-long-session', `your current models did not run past ${LONG}`],
]

function toSaving(
  { name }: Reader,
  { model, isForEveryModel }: ThresholdSetting,
  found: Extract<LowerThreshold, { verdict: 'lower' }>,
  isPartial: boolean,
): Saving {
  const { thresholdTokens, today, lowered, longSessionCount, thirdRoundSessionCount } = found
  const subject = isForEveryModel ? name : model
  const thirds = thirdRoundSessionCount === 0 ? 'none' : formatCount(thirdRoundSessionCount)
  const command = `tidemark set auto-compact ${thresholdTokens / 1000}k --model ${model}`
  return {
    id: 'threshold',
    title: `Auto-compact ${subject} at ${formatTokens(thresholdTokens)} tokens`,
    evidence: `${countOf(longSessionCount, 'session')} ran past ${LONG}; ${thirds} would reach a third compaction. All your ${subject} sessions would have had ~${countOf(lowered.roundCount, 'compaction')} instead of ~${formatCount(today.roundCount)}.`,
    remedy: 'What a compaction forgets is not priced. This command asks first.',
    paste: command,
    saving: { ...estimatedUsd(today.costUsd - lowered.costUsd), isPartial },
    page: 'cost',
    section: 'what-if',
    topic: 'the-recommended-threshold',
  }
}

/** One result for each setting that a recent session was under. */
function weighSettings(context: Context, reader: Reader, leastUsd: number): Weighed[] {
  const { sessions, recent, habits, unpricedSessionCount } = loadReplays(context, { agent: reader.agent })
  const findToday = todayFinder(context)
  const settingsOf = (session: Traced): ThresholdSetting[] =>
    [...new Set(session.growth.legs.map(({ model }) => model))].flatMap(
      (model) => findToday(session, model)?.setting ?? [],
    )
  const keyOf = (setting?: ThresholdSetting | null): string | undefined =>
    setting?.isForEveryModel ? '' : setting?.model
  const settings = new Map(recent.flatMap(settingsOf).map((setting) => [keyOf(setting), setting]))
  return [...settings].flatMap(([key, setting]): Weighed | [] => {
    const isUnder = (session: Traced): boolean => settingsOf(session).some((each) => keyOf(each) === key)
    const governed = sessions.filter(isUnder).map((session) => ({
      ...asToday(session, findToday),
      recordedPeakTokens: session.stored.peakContextTokens ?? 0,
      isGoverned: (model: string | null) => keyOf(findToday(session, model)?.setting) === key,
    }))
    if (governed.length === 0) return []
    const leastTokens = Math.max(setting.leastAdvisedTokens, findFloor(recent.filter(isUnder), habits))
    const found = findLowerThreshold(governed, habits, leastTokens)
    if (found.verdict !== 'lower') return found
    if (found.today.costUsd - found.lowered.costUsd < leastUsd) return { verdict: 'saves-too-little' }
    return { verdict: 'lower', change: toSaving(reader, setting, found, unpricedSessionCount > 0) }
  })
}

export function recommendThreshold(context: Context): Recommendation {
  const leastUsd = leastWorthwhileUsd(context, {})
  const weighed = READERS.filter((reader) => reader.compactionToday !== undefined).flatMap((reader) =>
    weighSettings(context, reader, leastUsd),
  )
  const changes = weighed.flatMap((each) => (each.verdict === 'lower' ? each.change : []))
  const [change] = sortBy(changes, ({ saving }) => saving.usd, 'desc')
  if (change)
    return { headline: `${change.title}: it would have saved ${formatMoney(change.saving)}.`, change }
  const reason = REASONS.find(([wanted]) => weighed.some(({ verdict }) => verdict === wanted))?.[1]
  return {
    headline: reason
      ? `Leave auto-compaction as it is: ${reason}.`
      : 'There is no auto-compaction setting to recommend.',
    change: null,
  }
}
