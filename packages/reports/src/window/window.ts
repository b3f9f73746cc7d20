import { SOURCES } from '@tidemark/analysis/window'
import type { Balance } from '@tidemark/analysis/causes'
import type { Filter } from '@tidemark/contract/filter'
import { formatShare } from '@tidemark/contract/format'
import {
  type Cause,
  CauseId,
  type Source,
  type SourceRow,
  type WindowReport,
} from '@tidemark/contract/window'
import type { Context } from '../context.ts'
import { periodOf } from '../dates.ts'
import { sortBy } from '../lists.ts'
import { shareOf } from '../money.ts'
import { toScope } from '../scope.ts'
import { leastWorthwhileUsd } from '../worthwhile.ts'
import { measureProjects } from './standing-config.ts'
import { describeCarry, estimateMoney, loadBalances, sumAccount } from './balances.ts'
import { worstExamples } from './examples.ts'
import { REMEDIES, windowSaving } from './savings.ts'

const IN_A_SENTENCE: Record<Source, string> = {
  standing: 'standing config',
  summary: 'summaries',
  prompts: 'your prompts',
  output: 'model output',
  reads: 'file reads',
  results: 'other tool results',
  injected: 'added by the client',
  unattributed: 'unattributed',
}

function toCarried(balance: Balance): Pick<SourceRow, 'tokens' | 'sentTokens' | 'cost'> {
  return {
    tokens: Math.round(balance.enteredTokens),
    sentTokens: Math.round(balance.sentTokens),
    cost: estimateMoney(balance),
  }
}

function headlineOf({ sessionCount, carry, sources }: Omit<WindowReport, 'headline'>): string {
  if (sessionCount === 0) return 'No sessions found.'
  if (carry.sentTokens === 0)
    return carry.pendingSessionCount > 0
      ? 'Your sessions are still being analysed.'
      : 'These sessions record no context sizes.'
  const [first, second] = sortBy(sources, ({ sentShare }) => sentShare, 'desc')
    .filter(({ sentTokens }) => sentTokens > 0)
    .map(({ source, sentShare }) => ({ share: `~${formatShare(sentShare)}`, name: IN_A_SENTENCE[source] }))
  const next = second ? `, and ${second.share} is ${second.name}` : ''
  return `Of all the context you send, ${first?.share} is ${first?.name}${next}.`
}

export function windowReport(context: Context, filter: Filter): WindowReport {
  const scope = toScope(context, filter)
  const { sessions, balances } = loadBalances(context, scope)
  const carry = describeCarry(sessions, balances)
  const projects = measureProjects(context, balances)
  const sources = SOURCES.map((source): SourceRow => {
    const balance = sumAccount(balances, source)
    return { source, ...toCarried(balance), sentShare: shareOf(balance.sentTokens, carry.sentTokens) ?? 0 }
  })
  const leastUsd = leastWorthwhileUsd(context, scope)
  const causes = CauseId.options.map((cause): Cause => {
    const affected = balances.filter(({ accounts }) => accounts[cause].sentTokens > 0)
    const balance = sumAccount(affected, cause)
    const carried = toCarried(balance)
    const change = windowSaving(cause, balances, projects)
    return {
      cause,
      name: REMEDIES[cause].name,
      caseCount: cause === 'standing' ? affected.length : balance.count,
      sessionCount: affected.length,
      ...carried,
      costShare: shareOf(carried.cost.usd, carry.spend.usd),
      change,
      isTooSmall: change.saving.usd !== null && change.saving.usd < leastUsd,
      assumption: REMEDIES[cause].assumption,
      examples: worstExamples(context, scope, cause, affected),
    }
  })
  const figures = {
    period: periodOf(sessions, scope),
    sessionCount: sessions.length,
    carry,
    sources,
    causes: causes.toSorted((a, b) => (b.cost.usd ?? 0) - (a.cost.usd ?? 0) || b.sentTokens - a.sentTokens),
    projects: projects.map(({ idle: _idle, ...project }) => project),
  }
  return { headline: headlineOf(figures), ...figures }
}
