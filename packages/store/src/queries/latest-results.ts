import { perStore, type Store } from '../database/index.ts'

type Remember<Value> = (store: Store, key: unknown[], work: () => Value) => Value

/** Keeps the latest few results of slow work. The key must hold all that the result depends on. */
export function createMemory<Value>(mostKept = 6): Remember<Value> {
  const memoryOf = perStore(() => new Map<string, Value>())
  return (store, key, work) => {
    const kept = memoryOf(store)
    const name = JSON.stringify(key)
    const value = kept.get(name) ?? work()
    kept.delete(name)
    kept.set(name, value)
    for (const oldest of [...kept.keys()].slice(0, -mostKept)) kept.delete(oldest)
    return value
  }
}
