/** What a lower threshold promises, in the measures by which it will be judged. */
import type { Forecast } from '@tidemark/advisor/applied'
import { weighSession } from '@tidemark/analysis/compare'
import { replayCapped } from '@tidemark/analysis/cost'
import { sumOf } from '@tidemark/analysis/lists'
import { scanSessions } from '@tidemark/store/queries'
import { modelKeyOf } from '@tidemark/transcripts/claude-code/today'
import type { Context } from '../../context.ts'
import { loadHabits } from '../../cost/habits.ts'
import { asToday, loadLargeSessions, todayFinder } from '../../cost/replays.ts'
import { onThisMachine } from '../../machines.ts'
import { loadCosted } from './costs.ts'

type Threshold = { agent: string; model: string | null; projectKeys?: string[]; thresholdTokens: number }

/** Ask before the setting is changed. Null where no earlier session would have compacted sooner. */
export function forecastThreshold(context: Context, threshold: Threshold): Forecast | null {
  const { agent, model, projectKeys, thresholdTokens } = threshold
  const scope = onThisMachine(context, { agent, projectKeys, isAutomated: false })
  const [habits, findToday] = [loadHabits(context, agent), todayFinder(context)]
  const large = new Map(loadLargeSessions(context, scope).sessions.map((each) => [each.stored.key, each]))
  const keys = scanSessions(context.store, scope, []).map(({ key }) => key)
  const replays = loadCosted(context, keys, model).sessions.map(({ key, costUsd, requestCount }) => {
    const [session, weight] = [large.get(key), weighSession(requestCount)]
    if (!session) return { weight, logChange: 0, addedRoundCount: 0 }
    const replayed = {
      ...asToday(session, findToday),
      isGoverned: (each: string | null) => model === null || modelKeyOf(each) === model,
    }
    const today = replayCapped([replayed], habits, Infinity)
    const lowered = replayCapped([replayed], habits, thresholdTokens)
    return {
      weight,
      // The replay prices only the conversation's input, so the rest of the session's cost stays as it was.
      logChange: Math.log1p((lowered.costUsd - today.costUsd) / Math.max(costUsd, today.costUsd)),
      addedRoundCount: lowered.roundCount - today.roundCount,
    }
  })
  if (replays.every(({ logChange }) => logChange === 0)) return null
  const weightSum = sumOf(replays, ({ weight }) => weight)
  return {
    costChange: Math.expm1(sumOf(replays, ({ weight, logChange }) => weight * logChange) / weightSum),
    roundChange: sumOf(replays, ({ addedRoundCount }) => addedRoundCount) / replays.length,
  }
}
