import { z } from 'zod'
import {
  DEFAULT_BUDGET_TOKENS,
  MAX_BUDGET_TOKENS,
  MIN_BUDGET_TOKENS,
  SECTION_TITLES,
  type Section,
} from './handoff-markdown.ts'

export const HandoffQuery = z.object({
  budgetTokens: z.coerce
    .number()
    .int()
    .min(MIN_BUDGET_TOKENS)
    .max(MAX_BUDGET_TOKENS)
    .default(DEFAULT_BUDGET_TOKENS),
})
export type HandoffQuery = z.infer<typeof HandoffQuery>

/** `GET /sessions/…/handoff` */
export const Handoff = z.object({
  sessionId: z.string(),
  entries: z.array(
    z.object({
      section: z.enum(Object.keys(SECTION_TITLES) as Section[]),
      text: z.string(),
      isChosen: z.boolean(),
    }),
  ),
  /** Starts with `/compact`. */
  compactLine: z.string(),
})
export type Handoff = z.infer<typeof Handoff>
