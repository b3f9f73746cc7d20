/** `GET /api/internal/safety`: what the data folder holds besides the index. */
import { z } from 'zod'
import { Count } from '../v1/common.ts'

export const Safety = z.object({
  /** The newest first, as are `setAside`. */
  backups: z.array(z.object({ path: z.string(), at: z.string(), bytes: Count })),
  /** Damaged indexes, or missing ones (`wasEmpty`). `note` says in whole sentences what was recovered. */
  setAside: z.array(
    z.object({
      folder: z.string(),
      at: z.string(),
      note: z.string(),
      wasEmpty: z.boolean(),
      isNews: z.boolean(),
    }),
  ),
  forgotten: z.object({ path: z.string(), sessionCount: Count, projectCount: Count }),
})
export type Safety = z.infer<typeof Safety>
