import { z } from 'zod'

export const Count = z.number().int().nonnegative()
export const Instant = z.string().describe('ISO 8601, in UTC')

export const Usd = z.number().nullable().describe('US dollars at API list prices')

/** An estimate with its 95% interval. */
export const Interval = z.object({ value: z.number(), low: z.number(), high: z.number() })
export type Interval = z.infer<typeof Interval>

/** What a list needs in order to name a session and link to it. */
export const SessionName = z.object({
  agent: z.string(),
  sessionId: z.string(),
  title: z.string().nullable(),
  project: z.string().nullable(),
})

/** The fields that say how certain an exported row is. */
export const certainty = {
  estimated: z.array(z.string()).describe('The fields of this row that are estimates'),
  unknown: z.record(z.string(), z.string()).describe('Why a field of this row is null, by field'),
}

export const Period = z.object({ from: Instant, to: Instant }).nullable()
export type Period = z.infer<typeof Period>

export const Problem = z.object({ statusCode: z.number(), error: z.string(), message: z.string() })

export const Paging = z.object({
  limit: z.coerce.number().int().min(1).max(1000).default(100),
  offset: z.coerce.number().int().min(0).default(0),
})
export type Paging = z.infer<typeof Paging>

export type Page<Row> = { items: Row[]; total: number; limit: number; offset: number }

export function pageOf<Row extends z.ZodType>(
  row: Row,
): z.ZodObject<{ items: z.ZodArray<Row>; total: typeof Count; limit: typeof Count; offset: typeof Count }> {
  return z.object({ items: z.array(row), total: Count, limit: Count, offset: Count })
}
