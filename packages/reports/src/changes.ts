import type { Money } from '@tidemark/contract/common'
import type { Filter } from '@tidemark/contract/filter'
import { CauseId, type Changes } from '@tidemark/contract/window'
import type { Context } from './context.ts'
import { costSavings } from './cost/savings.ts'
import { sortBy } from './lists.ts'
import { toScope } from './scope.ts'
import { measureProjects } from './window/standing-config.ts'
import { describeCarry, loadBalances } from './window/balances.ts'
import { windowSaving } from './window/savings.ts'

const CHANGE_COUNT = 3
const LEAST_SAVING_USD = 0.01

function caveatOf({ usd, isPartial }: Money): string | null {
  if (!isPartial) return null
  return usd === null
    ? 'Savings are unknown, as these sessions have no price or no recorded usage. Prices can be added in config.json.'
    : 'Some requests have no price or no recorded usage, so what they would have saved is unknown and left out.'
}

/** The changes that would have saved most. Each is worked out alone, so they do not add up. */
export function changes(context: Context, filter: Filter): Changes {
  const scope = toScope(context, filter)
  const { sessions, balances } = loadBalances(context, scope)
  const projects = measureProjects(balances)
  const savings = [
    ...costSavings(context, scope),
    ...CauseId.options.map((cause) => windowSaving(cause, balances, projects)),
  ]
  const worthwhile = savings.filter(({ saving }) => (saving.usd ?? 0) >= LEAST_SAVING_USD)
  const carry = describeCarry(sessions, balances)
  return {
    savings: sortBy(worthwhile, ({ saving }) => saving.usd, 'desc').slice(0, CHANGE_COUNT),
    caveat: caveatOf(carry.spend),
    carry,
  }
}
