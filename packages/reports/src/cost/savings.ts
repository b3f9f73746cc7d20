/** The changes of habit that the Cost page has evidence for. */
import { compactBeforeBreaks, findCheaperThreshold, LONG_BREAK_MS } from '@tidemark/analysis/replay'
import { MAIN_LANE } from '@tidemark/analysis/sessions'
import { countOf, formatCount, formatMoney, formatShare, formatTokens } from '@tidemark/contract/format'
import type { Saving } from '@tidemark/contract/savings'
import type { Scope } from '@tidemark/store/scope'
import { estimatedUsd } from './amounts.ts'
import type { Context } from '../context.ts'
import { sumMoney } from '../money.ts'
import { loadRebuilds, type PricedRebuild } from './rebuilds.ts'
import { loadReplays, type Replays } from './replays.ts'
import { findSettings } from './what-if.ts'

function fromBreaks({ all, habits }: Replays, rebuilds: PricedRebuild[]): Saving {
  const breaks = rebuilds.filter(({ lane, gapMs }) => lane === MAIN_LANE && (gapMs ?? 0) > LONG_BREAK_MS)
  return {
    id: 'idle-rebuilds',
    title: 'Compact before a long break',
    evidence: `The cache ran out during ${countOf(breaks.length, 'break')} of over an hour, and rebuilding it cost ${formatMoney(sumMoney(breaks.map(({ cost }) => cost)))}. The saving also counts the lighter carry afterwards.`,
    remedy:
      'Before you leave a large session for over an hour, compact it. The cache is still warm then, only the summary has to be cached again, and every later request carries less.',
    paste: null,
    saving: {
      ...estimatedUsd(compactBeforeBreaks(all.sessions, habits)),
      isPartial: all.unpricedSessionCount > 0,
    },
    page: 'cost',
    section: 'rebuilds',
    topic: 'compacting-before-a-break',
  }
}

function fromThreshold(context: Context, replays: Replays): Saving[] {
  const { sweep, swept, floorTokens } = replays
  const cheaper = findCheaperThreshold(sweep, floorTokens)
  if (!cheaper) return []
  const settings = findSettings(context, replays, cheaper.thresholdTokens).filter(
    ({ isInForce }) => !isInForce,
  )
  if (settings.length === 0) return []
  const agents = settings.map(({ agentName }) => agentName).join(' and ')
  const files = settings.map(({ where }) => where).join(' and ')
  const [now, then] = [sweep.current.usual, cheaper.usual]
  return [
    {
      id: 'threshold',
      title: `Auto-compact at ${formatTokens(cheaper.thresholdTokens)} tokens`,
      evidence: `Replayed, the input of your ${agents} sessions costs ~${formatShare(1 - then.costUsd / now.costUsd)} less, with ~${countOf(then.roundCount, 'round')} instead of ~${formatCount(now.roundCount)}.`,
      remedy: `Set it in ${files}. What more rounds would forget is not priced.`,
      paste: settings.map(({ paste }) => paste).join('\n'),
      saving: { ...estimatedUsd(now.costUsd - then.costUsd), isPartial: swept.unpricedSessionCount > 0 },
      page: 'cost',
      section: 'what-if',
      topic: 'replay',
    },
  ]
}

/** Each is measured against the sessions as they were, so they overlap and must not be added up. */
export function costSavings(context: Context, scope: Scope): Saving[] {
  const replays = loadReplays(context, scope)
  return [fromBreaks(replays, loadRebuilds(context, scope)), ...fromThreshold(context, replays)].filter(
    ({ saving }) => (saving.usd ?? 0) > 0,
  )
}
