/**
 * Per-session results that are read whole. They can always be derived again, so a new shape takes a new version
 * and no migration; until a session is derived again, it has no finding.
 */
import { and, between, eq, isNotNull, type SQL, sql } from 'drizzle-orm'
import { idRange, perStore, readStored, rowId, type Store, upsert } from '../database/index.ts'
import { findings } from '../schema/findings.ts'
import { sessions } from '../schema/sources.ts'

export type Finding<Value> = {
  /** Each finding has a number of its own. */
  question: number
  /** Raise it whenever the same rows would give another value. */
  version: number
  encode(value: Value): string | Uint8Array
  decode(stored: string | Uint8Array): Value
}

export function jsonFinding<Value>(question: number, version: number): Finding<Value> {
  return { question, version, encode: JSON.stringify, decode: (stored) => JSON.parse(String(stored)) }
}

const saveRow = upsert(findings, [findings.id])

const statements = perStore((store) => {
  const isWanted = and(
    eq(findings.id, sql.placeholder('id')),
    eq(findings.version, sql.placeholder('version')),
  )
  return {
    load: store.select({ value: findings.value }).from(findings).where(isWanted).prepare(),
    remove: store
      .delete(findings)
      .where(eq(findings.id, sql.placeholder('id')))
      .prepare(),
    findCurrent: store
      .select({ settingsStamp: findings.settingsStamp })
      .from(sessions)
      .crossJoin(findings)
      .where(
        and(eq(sessions.key, sql.placeholder('sessionKey')), isNotNull(sessions.secondPassStamp), isWanted),
      )
      .prepare(),
  }
})

function locate({ question, version }: Finding<unknown>, sessionKey: number) {
  return { id: rowId(question, sessionKey), version, sessionKey }
}

export function saveFinding<Value>(
  store: Store,
  finding: Finding<Value>,
  sessionKey: number,
  value: Value,
  settingsStamp: number,
): void {
  saveRow(store, { ...locate(finding, sessionKey), settingsStamp, value: finding.encode(value) })
}

export function removeFinding(store: Store, { question }: Finding<unknown>, sessionKey: number): void {
  statements(store).remove.run({ id: rowId(question, sessionKey) })
}

export function loadFinding<Value>(
  store: Store,
  finding: Finding<Value>,
  sessionKey: number,
): Value | undefined {
  const row = statements(store).load.get(locate(finding, sessionKey))
  return row && readStored(() => finding.decode(row.value))
}

/** The settings that it was derived with, unless its version or the session's rows have changed since. */
export function findCurrentStamp(
  store: Store,
  finding: Finding<unknown>,
  sessionKey: number,
): number | undefined {
  return statements(store).findCurrent.get(locate(finding, sessionKey))?.settingsStamp
}

export function isCurrent({ version }: Finding<unknown>): SQL {
  return eq(findings.version, version)
}

export function isRowOfFinding(finding: Finding<unknown>): SQL | undefined {
  return and(between(findings.id, ...idRange(finding.question)), isCurrent(finding))
}
