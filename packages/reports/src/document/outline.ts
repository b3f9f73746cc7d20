/** What a document holds, in either format. Its figures are already text, so the formats cannot differ on one. */
import type { Money } from '@tidemark/contract/pages/common'
import { formatMoney, shownUsd } from '@tidemark/contract/words/format'

/** Text from a transcript or a filter. A plain string is always in Tidemark's own words. */
export type Name = { name: string }
export type Label = string | Name

/** The dashboard's colours, each with its one meaning. */
export type Color = 'context' | 'round' | 'round-soft' | 'cache-miss' | 'rest'

/** A note in lower case continues its figure. */
export type Stat = { label: string; figure: string; note: string }

/** No bar is drawn where `size` is null. */
export type Bar = { label: Label; cells: string[]; figure: string; size: number | null; isEstimated: boolean }

/** `headers` name the label, each cell and the figure. A bar of `fullSize`, by default the largest, fills its row. */
export type Bars = { type: 'bars'; headers: string[]; color: Color; bars: Bar[]; fullSize?: number }

/** Stacked bars over calendar days, with one value for each series. Days with nothing may be missing. */
export type DayChart = {
  type: 'days'
  title: string
  unit: 'count' | 'usd'
  series: { label: string; color: Color }[]
  days: { day: string; values: number[] }[]
}

export type Point = { title: string; subject?: Label; text: string; aside?: string; quote?: string }

export type Block = Bars | DayChart | { type: 'stats'; stats: Stat[] } | { type: 'points'; points: Point[] }

export type Section = { title: string; finding?: string; blocks: Block[]; notes: string[] }

export type Outline = {
  headline: string
  introduction: string
  /** The period and the sample. */
  detail: string
  filters: { label: string; values: Label[] }[]
  /** What stands under the headline, before any section. */
  lead: Block[]
  sections: Section[]
  /** How to read the figures. */
  notes: string[]
}

export function moneyBar(label: Label, cells: string[], money: Money): Bar {
  const isEstimated = money.isEstimated || money.isPartial
  return { label, cells, figure: formatMoney(money), size: shownUsd(money), isEstimated }
}

/** The notes that apply. */
export const present = (...notes: (string | false | null | undefined)[]): string[] =>
  notes.filter((note) => typeof note === 'string')
