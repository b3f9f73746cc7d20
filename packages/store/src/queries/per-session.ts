/** Keeping what is read or worked out about a session for as long as the session is not derived again. */
import { perStore, type Store } from '../database/index.ts'
import { catchUp, type Held } from '../derived/index.ts'

/** Loading takes several times the memory of what is kept. */
const LOADED_AT_ONCE = 2000

type Keyed = { key: number }

/** The values are shared between callers, so none may change them. */
export type PerSession<Session, Value> = (
  store: Store,
  sessions: readonly Session[],
) => (session: Keyed) => Value | undefined

/**
 * `load` is given the sessions that are not in memory, and returns their values by key. A value may depend on nothing
 * but its own session's derived rows.
 */
export function perSession<Session extends Keyed, Value>(
  load: (store: Store, sessions: Session[]) => Map<number, Value>,
): PerSession<Session, Value> {
  const memoryOf = perStore((): Held & { values: Map<number, Value | undefined> } => ({
    revision: null,
    values: new Map(),
  }))
  return (store, sessions) => {
    const memory = memoryOf(store)
    const { values } = memory
    catchUp(store, memory, (changedKeys = []) => {
      for (const key of changedKeys) values.delete(key)
    })
    const missing = sessions.filter(({ key }) => !values.has(key))
    for (let from = 0; from < missing.length; from += LOADED_AT_ONCE) {
      const some = missing.slice(from, from + LOADED_AT_ONCE)
      const loaded = load(store, some)
      for (const { key } of some) values.set(key, loaded.get(key))
    }
    return ({ key }) => values.get(key)
  }
}
