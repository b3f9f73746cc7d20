/** Column groups that several tables share. */
/* oxlint-disable typescript/explicit-module-boundary-types -- Drizzle infers each table's row type from these builders */
import type { BilledRequest } from '@tidemark/analysis/sessions'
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

/** A request, with its usage spread over nullable columns. */
export const requestColumns = () => ({
  lane: text().notNull(),
  atMs: integer(),
  purpose: text().$type<RequestPurpose>().notNull(),
  model: text(),
  isFast: flag(),
  priceOption: text().$type<PriceOption>(),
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

type RequestColumns = { [Counter in keyof Usage]: number | null } & {
  extraCharges: Charge[] | null
  metering: Metering | null
}
type RequestFields = { usage: Usage | null; extraCharges: Charge[]; metering?: Metering | null }

export function toRequestRow(request: BilledRequest) {
  const { usage, extraCharges, metering = null } = request
  return {
    lane: request.lane,
    atMs: request.atMs,
    purpose: request.purpose,
    model: request.model,
    isFast: request.isFast,
    priceOption: request.priceOption ?? null,
    contextTokens: request.contextTokens,
    outputChars: request.outputChars,
    inputTokens: usage?.inputTokens ?? null,
    outputTokens: usage?.outputTokens ?? null,
    cacheReadTokens: usage?.cacheReadTokens ?? null,
    cacheWriteTokens: usage?.cacheWriteTokens ?? null,
    cacheWrite1hTokens: usage?.cacheWrite1hTokens ?? null,
    extraCharges: extraCharges.length > 0 ? extraCharges : null,
    metering,
  }
}

export function fromRequestColumns(row: RequestColumns): Omit<RequestFields, 'metering'> {
  const { inputTokens } = row
  return {
    usage:
      inputTokens === null
        ? null
        : {
            inputTokens,
            outputTokens: row.outputTokens ?? 0,
            cacheReadTokens: row.cacheReadTokens ?? 0,
            cacheWriteTokens: row.cacheWriteTokens ?? 0,
            cacheWrite1hTokens: row.cacheWrite1hTokens ?? 0,
          },
    extraCharges: row.extraCharges ?? [],
  }
}
