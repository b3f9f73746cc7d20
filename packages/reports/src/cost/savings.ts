/** The change of habit that the Cost page has evidence for. */
import { ADVISED_BREAK_TOKENS, estimatedUsd, weighCompactingBeforeBreaks } from '@tidemark/analysis/cost'
import type { Saving } from '@tidemark/contract/pages/savings'
import { countOf, formatTokens } from '@tidemark/contract/words/format'
import type { Scope } from '@tidemark/store/queries'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { loadHabits } from './habits.ts'
import { asToday, loadLargeSessions, todayFinder } from './replays.ts'

export function breakSaving(context: Context, scope: Scope): Saving | null {
  const { sessions, isAnyUnpriced } = loadLargeSessions(context, scope)
  const findToday = todayFinder(context)
  const found = weighCompactingBeforeBreaks(
    sessions.map((session) => asToday(session, findToday)),
    loadHabits(context, scope.agent),
  )
  if (!found) return null
  const { sessionCount, today, withHabit } = found
  const [byItself = ''] = sessions.flatMap((session) => {
    const tokens = findToday(session, null)?.idleRoundTokens
    return tokens
      ? ` From ${formatTokens(tokens)}, ${readerFor(session.stored.agent).name} does it for you if left open.`
      : []
  })
  return {
    id: 'idle-rebuilds',
    title: 'Compact before a long break',
    evidence: `${countOf(sessionCount, 'large session')} sat idle for over an hour, so the cache ran out. This adds ~${countOf(Math.max(0, withHabit.roundCount - today.roundCount), 'compaction')}, and makes later requests cheaper too.`,
    remedy: `Before you leave a session of over ${formatTokens(ADVISED_BREAK_TOKENS)} tokens for that long, compact it, unless it was compacted before.${byItself}`,
    paste: null,
    saving: { ...estimatedUsd(today.costUsd - withHabit.costUsd), isPartial: isAnyUnpriced },
    page: 'cost',
    section: 'idle',
    topic: 'compacting-before-a-break',
  }
}
