import { z } from 'zod'

/** `GET /sessions/…/handoff` */
export const Handoff = z.object({
  sessionId: z.string(),
  markdown: z.string(),
  /** Starts with `/compact`, and is short enough to paste. */
  compactLine: z.string(),
})
export type Handoff = z.infer<typeof Handoff>
