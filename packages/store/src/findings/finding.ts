/**
 * Per-session results that are read whole. They can always be derived again, so a new shape takes a new version
 * and no migration; until a session is derived again, it has no finding.
 */
import { and, eq, isNotNull, type SQL, sql } from 'drizzle-orm'
import { perStore, readStored, type Store, upsert } from '../database/index.ts'
import { findings } from '../schema/findings.ts'
import { sessions } from '../schema/sources.ts'

export type Codec<Value> = { encode(value: Value): Uint8Array; decode(bytes: Buffer): Value }

export type Finding<Value> = Codec<Value> & { question: string; version: number }

type Named = Pick<Finding<unknown>, 'question' | 'version'>

const saveRow = upsert(findings, [findings.question, findings.sessionKey])

const statements = perStore((store) => {
  const isWanted = and(
    eq(findings.question, sql.placeholder('question')),
    eq(findings.version, sql.placeholder('version')),
    eq(findings.sessionKey, sql.placeholder('sessionKey')),
  )
  return {
    load: store.select({ value: findings.value }).from(findings).where(isWanted).prepare(),
    findCurrent: store
      .select({ settingsStamp: findings.settingsStamp })
      .from(findings)
      .innerJoin(sessions, eq(sessions.key, findings.sessionKey))
      .where(and(isWanted, isNotNull(sessions.secondPassStamp)))
      .prepare(),
  }
})

function jsonCodec<Value>(): Codec<Value> {
  return {
    encode: (value) => Buffer.from(JSON.stringify(value)),
    decode: (bytes) => JSON.parse(bytes.toString()),
  }
}

/** Raise `version` whenever the same rows would give another value. */
export function defineFinding<Value>(
  question: string,
  version: number,
  codec = jsonCodec<Value>(),
): Finding<Value> {
  return { question, version, ...codec }
}

export function saveFinding<Value>(
  store: Store,
  finding: Finding<Value>,
  sessionKey: number,
  value: Value,
  settingsStamp: number,
): void {
  saveRow(store, { ...finding, sessionKey, settingsStamp, value: Buffer.from(finding.encode(value)) })
}

export function loadFinding<Value>(
  store: Store,
  finding: Finding<Value>,
  sessionKey: number,
): Value | undefined {
  const row = statements(store).load.get({ ...finding, sessionKey })
  return row && readStored(() => finding.decode(row.value))
}

/** Whether it was derived by this version, with these settings, from the rows that the session has now. */
export function isFindingCurrent(
  store: Store,
  finding: Named,
  sessionKey: number,
  settingsStamp: number,
): boolean {
  return statements(store).findCurrent.get({ ...finding, sessionKey })?.settingsStamp === settingsStamp
}

export function isRowOfFinding({ question, version }: Named): SQL | undefined {
  return and(eq(findings.question, question), eq(findings.version, version))
}
