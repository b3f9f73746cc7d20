/** Column groups that several tables share. */
/* oxlint-disable typescript/explicit-module-boundary-types -- Drizzle infers each table's row type from these builders */
import type { Charge, Metering, PriceOption, RequestPurpose, Usage } from '@tidemark/transcripts/events'
import { customType, integer, text } from 'drizzle-orm/sqlite-core'
import { readStored } from '../database/index.ts'

export const flag = () => integer({ mode: 'boolean' }).notNull()
export const json = <Value>() =>
  customType<{ data: Value; driverData: string }>({
    dataType: () => 'text',
    toDriver: (value) => JSON.stringify(value),
    fromDriver: (stored) => readStored(() => JSON.parse(stored)),
  })()

/** The position of the row's stretch within its session. */
export const stretchColumn = () => integer().notNull().default(0)

/** What a call's rates depend on, besides its context. */
export const pricingColumns = () => ({
  atMs: integer(),
  model: text(),
  isFast: flag(),
  priceOption: text().$type<PriceOption>(),
})

/** A request, with its usage spread over nullable columns. */
export const requestColumns = () => ({
  lane: text().notNull(),
  purpose: text().$type<RequestPurpose>().notNull(),
  ...pricingColumns(),
  inputTokens: integer(),
  outputTokens: integer(),
  cacheReadTokens: integer(),
  cacheWriteTokens: integer(),
  cacheWrite1hTokens: integer('cache_write_1h_tokens'),
  contextTokens: integer(),
  extraCharges: json<Charge[]>(),
  outputChars: integer().notNull(),
  metering: text().$type<Metering>(),
})

export function fromRequestColumns(
  row: { [Counter in keyof Usage]: number | null } & { extraCharges: Charge[] | null },
) {
  const { inputTokens } = row
  const usage: Usage | null =
    inputTokens === null
      ? null
      : {
          inputTokens,
          outputTokens: row.outputTokens ?? 0,
          cacheReadTokens: row.cacheReadTokens ?? 0,
          cacheWriteTokens: row.cacheWriteTokens ?? 0,
          cacheWrite1hTokens: row.cacheWrite1hTokens ?? 0,
        }
  return { usage, extraCharges: row.extraCharges ?? [] }
}
