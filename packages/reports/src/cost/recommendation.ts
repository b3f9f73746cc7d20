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
import { countByAgent } from '@tidemark/store/queries'
import { type Reader, readerFor, type ThresholdSetting } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { onThisMachine } from '../machines.ts'
import { leastWorthwhileUsd } from '../money.ts'
import { loadHabits } from './habits.ts'
import {
  asToday,
  findFloor,
  loadLargeSessions,
  loadRecentSessions,
  priceGrowth,
  type Traced,
  todayFinder,
} from './replays.ts'

type Verdict = Exclude<LowerThreshold['verdict'], 'lower'>
type Weighed =
  { verdict: Verdict } | { verdict: 'lower'; change: Saving } | { verdict: 'no-setting'; note: string }

/** Where Claude Code compacts in a window of 200k. */
const LEAST_ADVISED_TOKENS = 167_000
const LONG = `${formatTokens(LONG_SESSION_TOKENS)} tokens`
/** The most telling first. */
const REASONS: [Verdict, string][] = [
  ['too-many-rounds', 'compacting sooner would summarise too many sessions three times'],
  ['saves-too-little', 'compacting sooner would save too little'],
  ['no-long-session', `your current models did not run past ${LONG}`],
]

function toSaving(
  { name }: Reader,
  setting: ThresholdSetting,
  found: Extract<LowerThreshold, { verdict: 'lower' }>,
  isPartial: boolean,
): Saving {
  const { thresholdTokens, today, lowered, longSessionCount, thirdRoundSessionCount } = found
  const subject = setting.isForEveryModel ? name : setting.model
  const thirds = thirdRoundSessionCount === 0 ? 'none' : formatCount(thirdRoundSessionCount)
  const { paste, remedy } = setting.changeTo(thresholdTokens)
  return {
    id: 'threshold',
    title: `Auto-compact ${subject} at ${formatTokens(thresholdTokens)} tokens`,
    evidence: `${countOf(longSessionCount, 'session')} ran past ${LONG}; ${thirds} would reach a third compaction. All your ${subject} sessions would have had ~${countOf(lowered.roundCount, 'compaction')} instead of ~${formatCount(today.roundCount)}.`,
    remedy: `What a compaction forgets is not priced. ${remedy}`,
    paste,
    ...(!setting.isForEveryModel && { model: setting.model }),
    saving: { ...estimatedUsd(today.costUsd - lowered.costUsd), isPartial },
    page: 'cost',
    section: 'what-if',
    topic: 'the-recommended-threshold',
  }
}

/** One result for each setting that a recent session was under. */
function weighSettings(context: Context, reader: Reader, leastUsd: number): Weighed[] {
  const { agent } = reader
  const { sessions, isAnyUnpriced } = loadLargeSessions(context, { agent })
  const [recent, habits] = [loadRecentSessions(context, agent), loadHabits(context, agent)]
  const findToday = todayFinder(context)
  const settingsOf = (session: Traced): ThresholdSetting[] =>
    [...new Set(session.growth.legs.map(({ model }) => model))].flatMap(
      (model) => findToday(session, model)?.setting ?? [],
    )
  const keyOf = (setting?: ThresholdSetting | null): string | undefined =>
    setting?.isForEveryModel ? '' : setting?.model
  const recentSettings = recent.flatMap(settingsOf)
  const settings = new Map(recentSettings.map((setting) => [keyOf(setting), setting]))
  const weighed = [...settings].flatMap(([key, setting]): Weighed | [] => {
    const isUnder = (session: Traced): boolean => settingsOf(session).some((each) => keyOf(each) === key)
    const governed = sessions.filter(isUnder).map((session) => ({
      ...asToday(session, findToday),
      recordedPeakTokens: session.stored.peakContextTokens ?? 0,
      isGoverned: (model: string | null) => keyOf(findToday(session, model)?.setting) === key,
    }))
    const recentUnder = recent.filter(isUnder)
    if (governed.length === 0 && !recentUnder.some(({ growth }) => priceGrowth(context, {}, growth)))
      return []
    const baselinesTokens = recentUnder.map(({ growth }) => growth.baselineTokens)
    const leastTokens = Math.max(LEAST_ADVISED_TOKENS, findFloor(baselinesTokens, habits))
    const found = findLowerThreshold(governed, habits, leastTokens)
    if (found.verdict !== 'lower') return found
    if (found.today.costUsd - found.lowered.costUsd < leastUsd) return { verdict: 'saves-too-little' }
    const change = toSaving(reader, setting, found, isAnyUnpriced)
    // A share of the window would have to be another for each window.
    const suitsAll = recentSettings.every(
      (each) => keyOf(each) !== key || each.windowTokens === setting.windowTokens,
    )
    return suitsAll
      ? { verdict: 'lower', change }
      : {
          verdict: 'no-setting',
          note: `${reader.name} has one setting for models whose windows differ, so no value is advised.`,
        }
  })
  const obstacles = recent
    .filter(({ stored }) => settings.size === 0 || (stored.peakContextTokens ?? 0) > LONG_SESSION_TOKENS)
    .flatMap((session) =>
      session.growth.legs.flatMap(({ model }) => findToday(session, model)?.obstacle ?? []),
    )
  return [...weighed, ...[...new Set(obstacles)].map((note): Weighed => ({ verdict: 'no-setting', note }))]
}

export function recommendThreshold(context: Context): Recommendation {
  const scope = onThisMachine(context, {})
  const leastUsd = leastWorthwhileUsd(context, scope)
  const weighed = countByAgent(context.store, scope).flatMap(({ agent }) =>
    weighSettings(context, readerFor(agent), leastUsd),
  )
  const changes = weighed.flatMap((each) => (each.verdict === 'lower' ? each.change : []))
  const [change = null, ...otherChanges] = sortBy(changes, ({ saving }) => saving.usd, 'desc')
  const notes = weighed.flatMap((each) => (each.verdict === 'no-setting' ? each.note : []))
  const reason = REASONS.find(([wanted]) => weighed.some(({ verdict }) => verdict === wanted))?.[1]
  const headline = change
    ? `${change.title}: it would have saved ${formatMoney(change.saving)}.`
    : reason
      ? `Leave auto-compaction as it is${notes.length > 0 ? ' where it can be set' : ''}: ${reason}.`
      : 'There is no auto-compaction setting to recommend.'
  return { headline, change, otherChanges, notes }
}
