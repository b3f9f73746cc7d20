import { and, inArray, type SQL, sql } from 'drizzle-orm'
import { readStored, rowId, type Store } from '../database/index.ts'
import { type Finding, isCurrent, isRowOfFinding } from '../findings/index.ts'
import { summaries } from '../schema/counts.ts'
import { findings } from '../schema/findings.ts'
import { isAmong, matchesSession, type Scope } from './scope.ts'

const BATCH_SIZE = 500

function selectStored(store: Store, where: SQL | undefined): [key: number, stored: string | Uint8Array][] {
  const query = store.select({ sessionKey: findings.sessionKey, value: findings.value }).from(findings)
  return query.where(where).values() as [number, string | Uint8Array][]
}

/** By session key. A finding has no model or date, so those filters do not apply. */
export function queryFindings<Value>(
  store: Store,
  finding: Finding<Value>,
  scope: Scope,
): Map<number, Value> {
  const chosen = matchesSession(scope)
  const ids = sql`(select ${rowId(finding.question, 0)} + ${summaries.key} from ${summaries} where ${chosen})`
  const rows = selectStored(
    store,
    chosen ? and(inArray(findings.id, ids), isCurrent(finding)) : isRowOfFinding(finding),
  )
  return readStored(() => new Map(rows.map(([sessionKey, stored]) => [sessionKey, finding.decode(stored)])))
}

/** Each session's finding in turn, read a batch at a time, so that a sum over all sessions holds few at once. */
export function* readFindings<Session extends { key: number }, Value>(
  store: Store,
  finding: Finding<Value>,
  sessions: Session[],
): Generator<[Session, Value | undefined], undefined> {
  for (let start = 0; start < sessions.length; start += BATCH_SIZE) {
    const batch = sessions.slice(start, start + BATCH_SIZE)
    const ids = batch.map(({ key }) => rowId(finding.question, key))
    const byKey = new Map(selectStored(store, and(isAmong(findings.id, ids), isCurrent(finding))))
    for (const session of batch) {
      const stored = byKey.get(session.key)
      yield [session, stored === undefined ? undefined : readStored(() => finding.decode(stored))]
    }
  }
}
