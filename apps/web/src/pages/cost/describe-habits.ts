import type { Habits } from '@tidemark/contract/pages/what-if'
import { formatTokens } from '@tidemark/contract/words/format'

export function describeHabits({ isOwn, summaryTokens, retainedTokens, rereadTokens }: Habits): string {
  const basis = isOwn ? 'Like your median compaction' : 'As you have too few compactions to go by'
  return `${basis}, each writes a ${formatTokens(summaryTokens)}-token summary, ends ${formatTokens(retainedTokens)} above the session’s first context, and leads to ${formatTokens(rereadTokens)} of re-reading.`
}
