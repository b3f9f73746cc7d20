/**
 * The pi-subagents extension gives a child a session file, `<parent>/<run>/run-<n>/session.jsonl`, and repeats the
 * child's messages in a log of its own under `subagent-artifacts`.
 */
import { existsSync, readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { asCount, asString, type JsonObject } from '../json.ts'
import { sniffJsonl } from '../jsonl/read.ts'

export function isLogRecord({ type, recordType }: JsonObject): boolean {
  return type === undefined && typeof recordType === 'string'
}

/** pi itself keeps sessions directly in a folder that is named after the project. */
export function isInProjectFolder(path: string): boolean {
  return /^--.*--$/.test(basename(dirname(path)))
}

/** The id of the session that a log repeats, if its file is in the usual place. */
export function findLoggedSession(logPath: string, { runId, childIndex }: JsonObject): string | null {
  const above = dirname(dirname(logPath))
  const run = join(basename(asString(runId) ?? ''), `run-${asCount(childIndex) ?? 0}`, 'session.jsonl')
  const parents = isInProjectFolder(dirname(logPath)) ? readdirSync(above) : ['']
  const path = parents.map((parent) => join(above, parent, run)).find(existsSync)
  let sessionId: string | null = null
  if (path !== undefined)
    sniffJsonl(path, ({ type, id }) => {
      if (type === 'session') sessionId = asString(id)
      return true
    })
  return sessionId
}
