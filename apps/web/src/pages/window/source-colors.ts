import type { ContextSource } from '@tidemark/contract/pages/enums'
import { COLORS } from '../../charts/chart-style.ts'

const tint = (color: string, percent: number): string =>
  `color-mix(in oklab, ${color} ${percent}%, ${COLORS.card})`

/** The work is blue, a summary violet, and what the client adds grey. Neighbours in the stack differ in lightness. */
export const SOURCE_COLORS: Record<ContextSource, string> = {
  standing: tint(COLORS.rest, 72),
  summary: COLORS.roundSoft,
  prompts: 'var(--color-ink)',
  output: tint(COLORS.context, 42),
  reads: COLORS.context,
  results: tint(COLORS.context, 68),
  injected: COLORS.muted,
  unattributed: tint(COLORS.rest, 36),
}
