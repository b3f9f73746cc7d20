import { type BesidePublic, TypicalRound } from '@tidemark/contract/pages/typical'
import type { Filter } from '@tidemark/contract/v1/filter'
import type { Context } from '../context.ts'
import { toFoldedScope } from '../scope.ts'
import shipped from './public.json' with { type: 'json' }
import { measureTypicalRounds } from './typical.ts'

export function findPublicRound(agent: string | undefined): TypicalRound {
  return TypicalRound.parse(shipped.agents.find((typical) => typical.agent === agent) ?? shipped.agents[0])
}

export function besidePublic(context: Context, filter: Filter): BesidePublic {
  const scope = toFoldedScope(context, filter)
  const [yours = null] = measureTypicalRounds(context, scope)
  return { yours, public: findPublicRound(yours?.agent ?? scope.agent) }
}
