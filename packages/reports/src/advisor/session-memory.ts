import type { AdvisorSettings } from '@tidemark/config/advisor/settings'
import type { Store } from '@tidemark/store/database'
import { perSession } from '@tidemark/store/queries'

const MOST_SETTINGS = 8

type Remember<Value> = (
  store: Store,
  session: { key: number },
  settings: AdvisorSettings,
  work: () => Value,
) => Value

/** Keeps what was worked out for a session under some settings, until the session changes. */
export function createSessionMemory<Value>(): Remember<Value> {
  const shelves = perSession(
    (_store, sessions) => new Map(sessions.map(({ key }) => [key, new Map<string, Value>()])),
  )
  return (store, session, settings, work) => {
    const shelf = shelves(store, [session])(session)
    const name = JSON.stringify(settings)
    const value = shelf?.get(name) ?? work()
    if (shelf && shelf.size > MOST_SETTINGS) shelf.clear()
    shelf?.set(name, value)
    return value
  }
}
