import { z } from 'zod'

/** An estimate with its 95% interval. */
export const Interval = z.object({ value: z.number(), low: z.number(), high: z.number() })
export type Interval = z.infer<typeof Interval>
