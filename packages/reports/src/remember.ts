/** What reports keep in memory. Each kind of memory knows what outdates it, so none gives a stale answer. */
import type { PriceBook } from '@tidemark/analysis/cost/prices'
import { type PerSession, perSession, type StoredSession } from '@tidemark/store/queries'
import type { Context } from './context.ts'

/** For work that depends on nothing but the value that it is given, which must never change. */
export function perObject<Given extends object, Value>(
  work: (given: Given) => Value,
): (given: Given) => Value {
  const values = new WeakMap<Given, Value>()
  return (given) => {
    const value = values.get(given) ?? work(given)
    values.set(given, value)
    return value
  }
}

type Kept<Value> = (
  context: Context,
  sessions: StoredSession[],
) => (session: { key: number }) => Value | undefined

/** As `perSession`, for values that also depend on the prices. */
export function pricedPerSession<Value>(
  load: (context: Context, sessions: StoredSession[]) => Map<number, Value>,
): Kept<Value> {
  const memories = new WeakMap<PriceBook, PerSession<StoredSession, Value>>()
  return (context, sessions) => {
    const { store, prices } = context
    const memory =
      memories.get(prices) ?? perSession((store, missing) => load({ ...context, store, prices }, missing))
    memories.set(prices, memory)
    return memory(store, sessions)
  }
}
