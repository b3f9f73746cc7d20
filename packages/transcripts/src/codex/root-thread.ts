/** Older clients name only a subagent's parent. Where that is a subagent too, its own header leads further up. */
import { existsSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { asCount, asObject, asString, type JsonObject } from '../json.ts'
import { sniffJsonl } from '../jsonl/read.ts'

export const ROLLOUT_FOLDERS = ['sessions', 'archived_sessions']
export const isRolloutName = (path: string): boolean => /\.jsonl(?:\.zst)?$/i.test(path)

export const codexHomeOf = (rolloutPath: string): string | undefined =>
  /^(.*)[\\/](?:archived_)?sessions[\\/]/.exec(rolloutPath)?.[1]

export const spawnOf = (meta: JsonObject): JsonObject =>
  asObject(asObject(asObject(meta.source).subagent).thread_spawn)

/** A parent is nearly always in the folder of the same day. */
function findRollout(childPath: string, threadId: string): string | undefined {
  const findIn = (folder: string, recursive: boolean): string | undefined => {
    const names = existsSync(folder) ? readdirSync(folder, { recursive, encoding: 'utf8' }) : []
    const found = names.find((name) => name.includes(threadId) && isRolloutName(name))
    return found && join(folder, found)
  }
  const root = codexHomeOf(childPath)
  let path = findIn(dirname(childPath), false)
  if (root !== undefined) for (const name of ROLLOUT_FOLDERS) path ??= findIn(join(root, name), true)
  return path
}

function readSpawn(path: string): JsonObject {
  let spawn: JsonObject = {}
  sniffJsonl(path, ({ type, payload }) => {
    if (type === 'session_meta') spawn = spawnOf(asObject(payload))
    return true
  })
  return spawn
}

/** The topmost thread that the files on disk lead to, from the `thread_spawn` in the rollout at `path`. */
export function findRootThread(path: string, spawn: JsonObject): string | null {
  const parentId = asString(spawn.parent_thread_id)
  const depth = asCount(spawn.depth) ?? 1
  const parentPath = parentId !== null && depth > 1 ? findRollout(path, parentId) : undefined
  if (parentPath === undefined) return parentId
  const above = readSpawn(parentPath)
  return ((asCount(above.depth) ?? 1) < depth ? findRootThread(parentPath, above) : null) ?? parentId
}
