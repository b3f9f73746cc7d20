import { catalogueFastMultiplier, cataloguePeriods } from './catalogue.ts'
import { type ModelId, modelKey, parseModelId } from './model-id.ts'
import { type Period, scalePeriods } from './rates.ts'
import { FAST_MULTIPLIERS, regionalMultiplier, SUPPLEMENT } from './supplement.ts'
import { type UserPrices, undatedPeriods } from './written-prices.ts'

/** A model's prices at each speed, oldest period first. An empty list means unpriced. */
export type Schedule = { standard: Period[]; fast: Period[] }

/** The user's prices by `modelKey`. */
type Overrides = Map<string, UserPrices[string]>

/** Ends a loop of aliases. */
const MAX_ALIAS_STEPS = 8

export function overridesOf(userPrices: UserPrices): Overrides {
  return new Map(Object.entries(userPrices).map(([id, price]) => [modelKey(id), price]))
}

/** The user's entry for this very id wins, then theirs for the model inside it, then the list price. */
export function resolveSchedule(model: string, overrides: Overrides, aliasSteps = 0): Schedule {
  const id = parseModelId(model)

  const userSchedule = (...keys: string[]): Schedule | undefined => {
    const price = keys.map((key) => overrides.get(key)).find((found) => found !== undefined)
    if (typeof price === 'string') {
      return aliasSteps < MAX_ALIAS_STEPS ? resolveSchedule(price, overrides, aliasSteps + 1) : undefined
    }
    return (
      price &&
      scheduleOf(undatedPeriods(price, price.longContext && [price.longContext]), price.fastMultiplier)
    )
  }
  const ofModel = (): Schedule => userSchedule(id.snapshotKey, id.key) ?? listSchedule(id)

  if (!id.isFast) return userSchedule(modelKey(model)) ?? ofModel()
  // An entry for a fast model's own id already states fast prices.
  const fast = userSchedule(modelKey(model), `${id.key}-fast`)?.standard ?? ofModel().fast
  return { standard: fast, fast }
}

function listSchedule({ snapshotKey, key, isRegional }: ModelId): Schedule {
  const periods = SUPPLEMENT.get(key) ?? cataloguePeriods(snapshotKey) ?? cataloguePeriods(key) ?? []
  return scheduleOf(
    isRegional ? scalePeriods(periods, regionalMultiplier(key)) : periods,
    FAST_MULTIPLIERS.get(key) ?? catalogueFastMultiplier(key),
  )
}

function scheduleOf(periods: Period[], fastMultiplier: number | undefined): Schedule {
  return {
    standard: periods,
    fast: fastMultiplier === undefined ? [] : scalePeriods(periods, fastMultiplier),
  }
}

export function scaleSchedule({ standard, fast }: Schedule, multiplier: number): Schedule {
  return { standard: scalePeriods(standard, multiplier), fast: scalePeriods(fast, multiplier) }
}
