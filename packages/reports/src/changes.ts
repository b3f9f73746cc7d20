import { sortBy } from '@tidemark/analysis/lists'
import type { Money } from '@tidemark/contract/pages/common'
import type { Saving } from '@tidemark/contract/pages/savings'
import { CauseId, type Changes } from '@tidemark/contract/pages/window'
import type { Filter } from '@tidemark/contract/v1/filter'
import type { Context } from './context.ts'
import { recommendThreshold } from './cost/recommendation.ts'
import { breakSaving } from './cost/savings.ts'
import { onThisMachine } from './machines.ts'
import { leastWorthwhileUsd } from './money.ts'
import { toScope } from './scope.ts'
import { describeCarry, sumWindows } from './window/balances.ts'
import { windowSaving } from './window/savings.ts'
import { measureProjects } from './window/standing-config.ts'

const CHANGE_COUNT = 3
const ONLY_HERE = 'Only this machine counts.'
const NONE_HERE = 'Advice goes by this machine’s sessions, and none of these is one.'

function caveatOf({ usd, isPartial }: Money): string | null {
  if (!isPartial) return null
  return usd === null
    ? 'Savings are unknown, as these sessions have no price or no recorded usage. Prices can be added in config.json.'
    : 'Some requests have no price or no recorded usage, so what they would have saved is unknown and left out.'
}

function largestFirst(savings: Saving[]): Saving[] {
  return sortBy(savings, ({ saving }) => saving.usd, 'desc')
}

/** The changes that would have saved most on this machine. Each is worked out alone, so they do not add up. */
export function changes(context: Context, filter: Filter): Changes {
  const scope = onThisMachine(context, toScope(context, filter))
  const sums = sumWindows(context, scope)
  const projects = measureProjects(context, sums.starts)
  const savings = [
    breakSaving(context, scope) ?? [],
    ...CauseId.options.map((cause) => windowSaving(cause, sums, projects)),
  ].flat()
  const leastUsd = leastWorthwhileUsd(context, scope)
  const worthwhile = largestFirst(savings.filter(({ saving }) => (saving.usd ?? 0) >= leastUsd))
  // The setting is the same under every filter, so it never loses its place to a change that is not.
  const { change: setting } = recommendThreshold(context)
  const carry = describeCarry(sums)
  const best = largestFirst([...(setting ? [setting] : []), ...worthwhile].slice(0, CHANGE_COUNT))
  return {
    savings: scope.isHere
      ? best.map((each) => ({ ...each, evidence: `${each.evidence} ${ONLY_HERE}` }))
      : best,
    caveat: scope.isHere && sums.sessions.length === 0 ? NONE_HERE : caveatOf(carry.spend),
    carry,
  }
}
