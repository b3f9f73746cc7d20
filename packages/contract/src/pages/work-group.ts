import { z } from 'zod'

/** How a piece of work got past the end of its context, if it had to. */
export const WorkGroup = z.enum(['handed-off', 'compacted', 'uninterrupted'])
export type WorkGroup = z.infer<typeof WorkGroup>
