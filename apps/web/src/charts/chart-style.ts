/** Props that make every Recharts chart look alike. Spread them, then add what is particular. */

export const COLORS = {
  context: 'var(--color-context)',
  round: 'var(--color-round)',
  roundSoft: 'var(--color-round-soft)',
  rest: 'var(--color-rest)',
  line: 'var(--color-line)',
  muted: 'var(--color-muted)',
  card: 'var(--color-card)',
}

/** The `strokeDasharray` of anything estimated. */
export const ESTIMATE_DASH = '4 3'

const CHART_TEXT = { fill: COLORS.muted, fontSize: 12 }

export const X_AXIS = {
  tick: CHART_TEXT,
  tickLine: false,
  stroke: COLORS.rest,
  minTickGap: 32,
  tickMargin: 6,
}
export const Y_AXIS = { tick: CHART_TEXT, tickLine: false, axisLine: false, width: 48 }
export const GRID = { stroke: COLORS.line, vertical: false }
