import { and, sql } from 'drizzle-orm'
import { readStored, type Store } from '../database/index.ts'
import { type Finding, isRowOfFinding } from '../findings/index.ts'
import { summaries } from '../schema/counts.ts'
import { findings } from '../schema/findings.ts'
import { matchesSession, type Scope } from './scope.ts'

/** By session key. A finding has no model or date, so those filters do not apply. */
export function queryFindings<Value>(
  store: Store,
  finding: Finding<Value>,
  scope: Scope,
): Map<number, Value> {
  const chosen = matchesSession(scope)
  const isChosen =
    chosen && sql`(select ${chosen} from ${summaries} where ${summaries.key} = ${findings.sessionKey})`
  const rows = store
    .select({ sessionKey: findings.sessionKey, value: findings.value })
    .from(findings)
    .where(and(isRowOfFinding(finding), isChosen))
    .values() as [number, string | Uint8Array][]
  return readStored(() => new Map(rows.map(([sessionKey, stored]) => [sessionKey, finding.decode(stored)])))
}
