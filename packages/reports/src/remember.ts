/** Keeping the results of slow statistics, and an open session, for the next question. Lists keep nothing. */
import { perStore, type Store } from '@tidemark/store/database'

type Remember<Value> = (store: Store, key: unknown[], work: () => Value) => Value

/** Keeps the latest few results. The key must hold all that the result depends on. */
export function createMemory<Value>(mostKept: number): Remember<Value> {
  const memoryOf = perStore(() => new Map<string, Value>())
  return (store, key, work) => {
    const kept = memoryOf(store)
    const name = JSON.stringify(key)
    // The oldest goes first, so that its memory is free for the work.
    if (!kept.has(name) && kept.size >= mostKept) kept.delete(kept.keys().next().value ?? name)
    const value = kept.get(name) ?? work()
    kept.delete(name)
    kept.set(name, value)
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
