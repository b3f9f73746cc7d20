/** `GET /api/internal/status`, and the `status` messages of the event stream at `/api/internal/events`. */
import { z } from 'zod'
import { Count, Instant } from '../v1/common.ts'

export const Progress = z.object({
  /** `reading` is the first pass and `analysing` the second. While `following`, another process indexes. */
  phase: z.enum(['starting', 'reading', 'analysing', 'idle', 'following', 'failed']),
  /** Files while reading, sessions while analysing. */
  doneCount: Count,
  totalCount: Count,
  error: z.string().nullable(),
})
export type Progress = z.infer<typeof Progress>

export const Status = z.object({
  isDemo: z.boolean(),
  /** The zone whose days the filters and daily charts use: a name, or an offset such as +09:00. */
  timeZone: z.string(),
  /** Grows whenever the index changes: the cue to fetch again. */
  revision: Count,
  progress: Progress,
  /** Of the latest attempt to sync. Left out until there has been one. */
  sync: z.object({ at: Instant, problem: z.string().nullable() }).optional(),
})
export type Status = z.infer<typeof Status>

/** `GET /api/internal/facets`: what the filters can be set to, over the whole index. */
export const Facets = z.object({
  sessionCount: Count,
  hasAutomated: z.boolean(),
  agents: z.array(z.object({ agent: z.string(), name: z.string(), sessionCount: Count })),
  /** `project` is the value for the filter, and no two have the same `label`. */
  projects: z.array(
    z.object({ project: z.string(), label: z.string(), folders: z.array(z.string()), sessionCount: Count }),
  ),
  models: z.array(z.object({ model: z.string(), requestCount: Count })),
  /** Whether any session is another machine's. */
  isPooled: z.boolean(),
  /** The values for the filters, in the order of their names. Both are empty unless it is pooled. */
  machines: z.array(z.string()),
  people: z.array(z.string()),
})
export type Facets = z.infer<typeof Facets>
