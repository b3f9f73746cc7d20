import { asObject, asString, asTimeMs, type JsonObject } from '../json.ts'

/** The same objects are rows in the database, and files in the older storage folder. */
export type Message = {
  id: string
  info: JsonObject
  parts: JsonObject[]
  bytes: number
  /** Its place in the thread, which only OpenCode 2 records. */
  seq?: number
}

/** What OpenCode calls a session. A subagent has one of its own, which is a lane of its root's. */
export type Thread = {
  id: string
  rootId: string
  directory: string | null
  title: string | null
  version: string | null
  createdAtMs: number | null
  isAutomated: boolean
}

/** `opencode run` has nobody to ask, so it starts its session with a rule that denies questions. */
export function deniesQuestions(rules: unknown): boolean {
  return (
    Array.isArray(rules) &&
    rules.map(asObject).some(({ permission, action }) => permission === 'question' && action === 'deny')
  )
}

/** `session` is as the older storage folder holds it, and as a running client gives it. */
export function threadOf(id: string, rootId: string, session: JsonObject): Thread {
  return {
    id,
    rootId,
    directory: asString(session.directory),
    isAutomated: deniesQuestions(session.permission),
    title: asString(session.title),
    version: asString(session.version),
    createdAtMs: asTimeMs(asObject(session.time).created),
  }
}

const PLACEHOLDER_TITLE = /^(?:New|Child) session - \d{4}-/

export function titleOf({ title }: Thread): string | null {
  return PLACEHOLDER_TITLE.test(title ?? '') ? null : title
}

/** Follows parents as far as they are known. */
export function findRootId(id: string, parentOf: (id: string) => string | null): string {
  const passed = new Set([id])
  let rootId = id
  for (
    let parentId = parentOf(id);
    parentId !== null && !passed.has(parentId);
    parentId = parentOf(parentId)
  ) {
    passed.add(parentId)
    rootId = parentId
  }
  return rootId
}
