import type { Balance } from '@tidemark/analysis/causes'
import { CONTEXT_SOURCES } from '@tidemark/contract/pages/enums'
import { type Cause, CauseId, type SourceRow, type WindowReport } from '@tidemark/contract/pages/window'
import type { Filter } from '@tidemark/contract/v1/filter'
import { formatMoney, formatTokens, shownUsd } from '@tidemark/contract/words/format'
import type { Context } from '../context.ts'
import { periodOf } from '../dates.ts'
import { isAllYours } from '../machines.ts'
import { leastWorthwhileUsd, shareOf } from '../money.ts'
import { toScope } from '../scope.ts'
import { describeCarry, estimateMoney, sumWindows } from './balances.ts'
import { worstExamples } from './examples.ts'
import { REMEDIES, windowSaving } from './savings.ts'
import { measureProjects } from './standing-config.ts'

/** Completes "Re-sending …". */
const IN_A_SENTENCE: Record<CauseId, string> = {
  standing: 'the agent’s instructions and tools',
  'never-left': 'files that were never used again',
  'whole-files': 'the unneeded parts of large files',
  rereads: 'files that were read twice',
  'many-tasks': 'tasks that were already finished',
}

function toCarried(balance: Balance): Pick<SourceRow, 'tokens' | 'sentTokens' | 'cost'> {
  return {
    tokens: Math.round(balance.enteredTokens),
    sentTokens: Math.round(balance.sentTokens),
    cost: estimateMoney(balance),
  }
}

function headlineOf(
  { sessionCount, carry, causes }: Omit<WindowReport, 'headline'>,
  isYours: boolean,
): string {
  if (sessionCount === 0) return 'No sessions found.'
  if (carry.sentTokens === 0)
    return carry.pendingSessionCount > 0
      ? `${isYours ? 'Your' : 'These'} sessions are still being analysed.`
      : 'These sessions record no context sizes.'
  const [largest] = causes
  if (!largest?.sentTokens) return 'None of the five causes of a full window was found.'
  const subject = `Re-sending ${IN_A_SENTENCE[largest.cause]}`
  if (!shownUsd(largest.cost)) return `${subject} took ~${formatTokens(largest.sentTokens)} tokens.`
  const { saving } = largest.change
  const cost = `${subject} cost ${formatMoney(largest.cost)}`
  if (!shownUsd(saving)) return `${cost}, with no saving in sight.`
  const part = `${largest.isTooSmall ? 'only ' : ''}${formatMoney(saving)} of it`
  return `${cost}; ${isYours ? `you could have saved ${part}` : `${part} could have been saved`}.`
}

export function windowReport(context: Context, filter: Filter): WindowReport {
  const scope = toScope(context, filter)
  const sums = sumWindows(context, scope)
  const carry = describeCarry(sums)
  const projects = measureProjects(context, sums.starts)
  const sources = CONTEXT_SOURCES.map((source): SourceRow => {
    const balance = sums.total.accounts[source]
    return { source, ...toCarried(balance), sentShare: shareOf(balance.sentTokens, carry.sentTokens) ?? 0 }
  })
  const leastUsd = leastWorthwhileUsd(context, scope)
  const causes = CauseId.options.map((cause): Cause => {
    const { balance, sessions: affected } = sums.affected[cause]
    const carried = toCarried(balance)
    const change = windowSaving(cause, sums, projects)
    return {
      cause,
      name: REMEDIES[cause].name,
      caseCount: cause === 'standing' ? affected.length : balance.count,
      sessionCount: affected.length,
      ...carried,
      change,
      isTooSmall: change.saving.usd !== null && change.saving.usd < leastUsd,
      examples: worstExamples(context, scope, cause, affected),
    }
  })
  const figures = {
    period: periodOf(sums.sessions, scope),
    sessionCount: sums.sessions.length,
    carry,
    sources,
    causes: causes.toSorted((a, b) => (b.cost.usd ?? 0) - (a.cost.usd ?? 0) || b.sentTokens - a.sentTokens),
    projects,
  }
  return { headline: headlineOf(figures, isAllYours(context, scope)), ...figures }
}
