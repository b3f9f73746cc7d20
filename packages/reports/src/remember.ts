/** What reports keep in memory. Each kind of memory knows what outdates it, so none gives a stale answer. */
import type { PriceBook } from '@tidemark/analysis/prices'
import type { Store } from '@tidemark/store/open'
import { type PerSession, perSession } from '@tidemark/store/per-session'
import type { StoredSession } from '@tidemark/store/queries'
import type { Context } from './context.ts'

type Remember<Value> = (store: Store, key: unknown[], work: () => Value) => Value

/** Keeps the latest few results of slow work. The key must hold all that the result depends on. */
export function createMemory<Value>(mostKept = 6): Remember<Value> {
  const memories = new WeakMap<Store, Map<string, Value>>()
  return (store, key, work) => {
    const kept = memories.get(store) ?? new Map<string, Value>()
    memories.set(store, kept)
    const name = JSON.stringify(key)
    const value = kept.get(name) ?? work()
    kept.delete(name)
    kept.set(name, value)
    for (const oldest of [...kept.keys()].slice(0, -mostKept)) kept.delete(oldest)
    return value
  }
}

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
