/** What the index knows of this user, in a form that the hook can read without it. */
import {
  type Cache,
  DEFAULT_GROWTH_TOKENS,
  DEFAULT_HABITS,
  type RoundHabits,
  type Tariff,
} from '@tidemark/analysis/cost'
import type { PriceOption } from '@tidemark/transcripts/events'

export const FIGURES_VERSION = 3

export type ModelFigures = {
  /** The context before each of the user's latest forced rounds, oldest first. */
  autoRoundTokens: number[]
  /** At standard speed. Empty for a model without a price. */
  tariffs: Record<PriceOption | 'standard', Partial<Record<Cache, Tariff>>>
}

export type PersonalFigures = {
  version: typeof FIGURES_VERSION
  kneeTokens: number | null
  /** The median context after a round. */
  usualAfterTokens: number | null
  habits: RoundHabits
  /** Per request. */
  growthTokens: number
  models: Partial<Record<string, ModelFigures>>
}

export const NO_FIGURES: PersonalFigures = {
  version: FIGURES_VERSION,
  kneeTokens: null,
  usualAfterTokens: null,
  habits: DEFAULT_HABITS,
  growthTokens: DEFAULT_GROWTH_TOKENS,
  models: {},
}

/** A missing file, or one from another version, gives the defaults. */
export function toFigures(saved: unknown): PersonalFigures {
  const figures = saved as Partial<PersonalFigures> | null
  return figures?.version === FIGURES_VERSION ? { ...NO_FIGURES, ...figures } : NO_FIGURES
}
