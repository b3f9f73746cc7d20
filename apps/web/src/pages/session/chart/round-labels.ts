/** Where a round's label stands, beside its mark. */
export type LabelPlace = { side: 'left' | 'right'; detail: 'number' | 'name' | 'figures' } | null

const DETAILS = [
  { detail: 'figures', px: 104 },
  { detail: 'name', px: 72 },
  { detail: 'number', px: 28 },
] as const
/** Among more marks than this, names and figures crowd the chart. */
const MAX_NAMED_MARKS = 5
/** The last label may reach this far into the card's padding. */
const OVERHANG_PX = 12

/**
 * Gives each mark the fullest label that fits: its name and figures, its name, its number, or none.
 * Labels stand to the right, except where the chart's edge is in the way.
 */
export function placeLabels(marksPx: readonly number[], widthPx: number): LabelPlace[] {
  const details = marksPx.length > MAX_NAMED_MARKS ? DETAILS.slice(-1) : DETAILS
  let takenPx = 0
  return marksPx.map((px, index) => {
    const next = marksPx[index + 1]
    const fitIn = (roomPx: number) => details.find((label) => label.px <= roomPx)
    const right = fitIn((next ?? widthPx + OVERHANG_PX) - px)
    const left = next === undefined ? fitIn(px - takenPx) : undefined
    if (left && left.px > (right?.px ?? 0)) return { side: 'left', detail: left.detail }
    takenPx = px + (right?.px ?? 0)
    return right ? { side: 'right', detail: right.detail } : null
  })
}
