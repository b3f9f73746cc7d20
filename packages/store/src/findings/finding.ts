/**
 * Per-session results that are read whole. They can always be derived again, so a new shape takes a new version
 * and no migration; until a session is derived again, it has no finding.
 */
import { and, eq } from 'drizzle-orm'
import { readStored, type Store, upsert } from '../database/index.ts'
import { chooseSessions, isAmong, type PerSession, perSession, type Scope } from '../queries/index.ts'
import { findings } from '../schema/findings.ts'

export type Codec<Value> = { encode(value: Value): Uint8Array; decode(bytes: Buffer): Value }

export type Finding<Value> = {
  /** Its question and version, for the second pass's stamp. */
  stamp: string
  save(store: Store, sessionKey: number, value: Value): void
  /** From the disk, by session key, for a caller that keeps something else made from it. */
  read(this: void, store: Store, sessions: { key: number }[]): Map<number, Value>
  keep: PerSession<{ key: number }, Value>
  /** What `keep` holds, by session key. Only the scope's agent, projects and sessions apply: a finding has no model or date. */
  query(store: Store, scope: Scope): Map<number, Value>
  load(store: Store, sessionKey: number): Value | undefined
}

const saveRow = upsert(findings, [findings.question, findings.sessionKey])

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
  const read: Finding<Value>['read'] = (store, sessions) => {
    const keys = sessions.map(({ key }) => key)
    const rows = store
      .select({ sessionKey: findings.sessionKey, value: findings.value })
      .from(findings)
      .where(
        and(
          eq(findings.question, question),
          isAmong(findings.sessionKey, keys),
          eq(findings.version, version),
        ),
      )
      .values() as [number, Buffer][]
    return new Map(rows.map(([sessionKey, bytes]) => [sessionKey, readStored(() => codec.decode(bytes))]))
  }
  const keep = perSession(read)
  return {
    stamp: `${question}${version}`,
    save: (store, sessionKey, value) =>
      void saveRow(store, { question, sessionKey, version, value: Buffer.from(codec.encode(value)) }),
    read,
    keep,
    query(store, scope) {
      const sessions = chooseSessions(store, scope)
      const valueOf = keep(store, sessions)
      const values = new Map<number, Value>()
      for (const session of sessions) {
        const value = valueOf(session)
        if (value !== undefined) values.set(session.key, value)
      }
      return values
    },
    load: (store, key) => read(store, [{ key }]).get(key),
  }
}
