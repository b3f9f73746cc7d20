import { z } from 'zod'
import { Instant } from './common.ts'

/** `tidemark pins --json` and `GET /pins`, oldest first. `project` is null for a pin that holds everywhere. */
export const Pins = z.array(
  z.object({ id: z.string(), text: z.string(), project: z.string().nullable(), createdAt: Instant }),
)
export type Pins = z.infer<typeof Pins>
