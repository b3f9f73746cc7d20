import { z } from 'zod'
import { Money } from '../v1/common.ts'

/** Money with the tokens behind it, for a page that can show either. Tokens are known even without a price. */
export const Amount = Money.extend({ tokens: z.number().nullable() })
export type Amount = z.infer<typeof Amount>

/** `share` is of the spend within the filters, at list price. */
export const Unit = z.enum(['usd', 'tokens', 'share'])
export type Unit = z.infer<typeof Unit>
