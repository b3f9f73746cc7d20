/**
 * What a session's requests sent, and on whose account, in tokens. It has a row for each quarter hour, model and
 * price tier, so that filters and prices can be applied last, and is one flat array, since reports read thousands.
 */

import { CONTEXT_SOURCES } from '@tidemark/contract/pages/enums'
import type { Charge, Pricing } from '@tidemark/transcripts/events'
import { inputCharge } from '../cost/index.ts'
import type { Rates } from '../cost/prices/index.ts'
import { BUCKET_MS, contextTier, isPricedAlike, type LaneRequest, pricingOf } from '../sessions/index.ts'
import type { Load } from '../window/index.ts'
import { WASTE_KINDS } from './case.ts'

/**
 * What tokens are booked to. The sources add up to the context, and each kind of waste is a part of them. `one-token`
 * is one imagined token in each request of the main lane, which gives the price of carrying anything there.
 */
const ACCOUNTS = [...CONTEXT_SOURCES, ...WASTE_KINDS, 'one-token'] as const
export type Account = (typeof ACCOUNTS)[number]

/** `values` holds the rows as 32-bit floats, which are read in place without decoding. */
export type CarryTable = { models: Pricing[]; values: DataView }

/** `sentTokens` is by request. Each of `loads` counts once, where it enters. */
export type Entry = { account: Account; sentTokens: number[]; loads: Load[] }

/** A row starts with these, and goes on with the fields of each account. */
const [MODEL, TIER, BUCKET, READ_COUNT, HEAD_LENGTH] = [0, 1, 2, 3, 4]
const [COUNT, ENTERED, INPUT, CACHE_READ, WRITE_5M, WRITE_1H, FIELD_COUNT] = [0, 1, 2, 3, 4, 5, 6]
const ROW_LENGTH = HEAD_LENGTH + ACCOUNTS.length * FIELD_COUNT
const NO_TIME = -1
const VALUE_BYTES = 4
const MAX_VALUE = 1e11

export type LaneEntries = { requests: LaneRequest[]; entries: Entry[]; readRequestIndexes: number[] }

/** A request's input is shared among the accounts in proportion to their tokens. Inherited requests are left out. */
export function buildCarryTable(lanes: LaneEntries[]): CarryTable {
  const models: Pricing[] = []
  const rows = new Map<string, number[]>()
  const rowOf = (request: LaneRequest): number[] => {
    const { contextTokens, atMs } = request
    const known = models.findIndex((each) => isPricedAlike(each, request))
    const modelIndex = known === -1 ? models.push(pricingOf(request)) - 1 : known
    const head = [
      modelIndex,
      contextTier(contextTokens),
      atMs === null ? NO_TIME : Math.floor(atMs / BUCKET_MS),
    ]
    const row = rows.get(head.join()) ?? Array.from({ length: ROW_LENGTH }, (_, index) => head[index] ?? 0)
    rows.set(head.join(), row)
    return row
  }
  const add = (row: number[] | null | undefined, column: number, amount: number): void => {
    if (row) row[column] = (row[column] ?? 0) + amount
  }

  for (const { requests, entries, readRequestIndexes } of lanes) {
    const laneRows = requests.map((request) => (request.isInherited ? null : rowOf(request)))
    const charges = requests.map(inputCharge)
    for (const index of readRequestIndexes) add(laneRows[index], READ_COUNT, 1)
    for (const { account, sentTokens, loads } of entries) {
      const start = HEAD_LENGTH + ACCOUNTS.indexOf(account) * FIELD_COUNT
      for (const { tokens, requestIndex } of loads) {
        add(laneRows[requestIndex], start + COUNT, 1)
        add(laneRows[requestIndex], start + ENTERED, tokens)
      }
      for (const [index, { usage, contextTokens }] of charges.entries()) {
        const [row, share] = [laneRows[index], (sentTokens[index] ?? 0) / (contextTokens || 1)]
        const write1hTokens = Math.min(usage.cacheWrite1hTokens, usage.cacheWriteTokens)
        add(row, start + INPUT, share * usage.inputTokens)
        add(row, start + CACHE_READ, share * usage.cacheReadTokens)
        add(row, start + WRITE_5M, share * (usage.cacheWriteTokens - write1hTokens))
        add(row, start + WRITE_1H, share * write1hTokens)
      }
    }
  }
  const numbers = [...rows.values()].flat()
  const values = new DataView(new ArrayBuffer(numbers.length * VALUE_BYTES))
  for (const [index, number] of numbers.entries()) values.setFloat32(index * VALUE_BYTES, number)
  return { models, values }
}

/** For a table from another machine: whole rows, of numbers that a session could have given. */
export function isSoundCarryTable(values: DataView): boolean {
  if (values.byteLength % (ROW_LENGTH * VALUE_BYTES) !== 0) return false
  for (let offset = 0; offset < values.byteLength; offset += VALUE_BYTES) {
    const isTime = (offset / VALUE_BYTES) % ROW_LENGTH === BUCKET
    const value = values.getFloat32(offset)
    if (!(value >= (isTime ? NO_TIME : 0) && value <= MAX_VALUE)) return false
  }
  return true
}

export type Balance = {
  count: number
  enteredTokens: number
  /** Summed over the requests that sent them. */
  sentTokens: number
  /** The part of `sentTokens` that has no price. */
  unpricedTokens: number
  usd: number
  /** The cost had every token been read from the cache, which is the least that not sending them would save. */
  floorUsd: number
}

export type Balances = {
  accounts: Record<Account, Balance>
  readCount: number
  /** What a fresh start pays for each token that it has to send anew, at the dearest rate in the table. */
  freshUsdPerToken: number
}

export function emptyBalance(): Balance {
  return { count: 0, enteredTokens: 0, sentTokens: 0, unpricedTokens: 0, usd: 0, floorUsd: 0 }
}

export function emptyBalances(): Balances {
  const balances = { accounts: {}, readCount: 0, freshUsdPerToken: 0 } as Balances
  for (const account of ACCOUNTS) balances.accounts[account] = emptyBalance()
  return balances
}

export function addBalance(sum: Balance, balance: Balance): Balance {
  sum.count += balance.count
  sum.enteredTokens += balance.enteredTokens
  sum.sentTokens += balance.sentTokens
  sum.unpricedTokens += balance.unpricedTokens
  sum.usd += balance.usd
  sum.floorUsd += balance.floorUsd
  return sum
}

/** Null rates mean unpriced, and undefined leaves the row out. `atMs` is the start of its quarter hour. */
export type RatesOfRow = (call: Omit<Charge, 'usage'>, atMs: number | null) => Rates | null | undefined

export function priceCarryTable({ models, values }: CarryTable, ratesOf: RatesOfRow): Balances {
  const balances = emptyBalances()
  const accounts = Object.values(balances.accounts)
  const at = (index: number): number => values.getFloat32(index * VALUE_BYTES)
  for (let row = 0; row < values.byteLength / VALUE_BYTES; row += ROW_LENGTH) {
    const pricing = models[at(row + MODEL)] ?? { model: null, isFast: false }
    const atMs = at(row + BUCKET) === NO_TIME ? null : at(row + BUCKET) * BUCKET_MS
    const rates = ratesOf({ ...pricing, contextTokens: at(row + TIER) }, atMs)
    if (rates === undefined) continue
    balances.readCount += at(row + READ_COUNT)
    let start = row + HEAD_LENGTH
    for (const balance of accounts) {
      const cachedTokens = at(start + CACHE_READ) + at(start + WRITE_5M) + at(start + WRITE_1H)
      balance.count += at(start + COUNT)
      balance.enteredTokens += at(start + ENTERED)
      balance.sentTokens += at(start + INPUT) + cachedTokens
      if (rates === null) balance.unpricedTokens += at(start + INPUT) + cachedTokens
      else {
        const inputMicroUsd = at(start + INPUT) * rates.inputUsdPerMtok
        const cacheMicroUsd =
          at(start + CACHE_READ) * rates.cacheReadUsdPerMtok +
          at(start + WRITE_5M) * rates.cacheWrite5mUsdPerMtok +
          at(start + WRITE_1H) * rates.cacheWrite1hUsdPerMtok
        const floorRate = cachedTokens > 0 ? rates.cacheReadUsdPerMtok : rates.inputUsdPerMtok
        const writeRate =
          at(start + WRITE_1H) > 0 ? rates.cacheWrite1hUsdPerMtok : rates.cacheWrite5mUsdPerMtok
        balance.usd += (inputMicroUsd + cacheMicroUsd) / 1e6
        balance.floorUsd += ((at(start + INPUT) + cachedTokens) * floorRate) / 1e6
        balances.freshUsdPerToken = Math.max(balances.freshUsdPerToken, writeRate / 1e6)
      }
      start += FIELD_COUNT
    }
  }
  return balances
}
