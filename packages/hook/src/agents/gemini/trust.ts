/** Gemini CLI runs no hook, not even the user's own, in a folder that they have not trusted. */
import { existsSync, realpathSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, sep } from 'node:path'
import { asObject } from '@tidemark/transcripts/json'
import type { JSONPath } from 'jsonc-parser'
import { readJson } from '../../install/changes.ts'
import { WITH_COMMENTS } from './settings-format.ts'

/** Undefined for a damaged file too, with which the client does not start. */
function readValue(path: string, key: JSONPath): unknown {
  try {
    return readJson(path, (file) => file.get(key), WITH_COMMENTS)
  } catch {
    return undefined
  }
}

function isWithin(folder: string, parent: string): boolean {
  if (!existsSync(parent)) return false
  const path = relative(realpathSync(parent), realpathSync(folder))
  return path.split(sep)[0] !== '..' && !isAbsolute(path)
}

/** Of the rules that cover the folder, the one with the longest path decides. */
export function isFolderTrusted(folder: string, settingsPath: string): boolean {
  const { GEMINI_CLI_TRUST_WORKSPACE: override, GEMINI_CLI_TRUSTED_FOLDERS_PATH: movedPath } = process.env
  if (override === 'true' || override === 'false') return override === 'true'
  if (readValue(settingsPath, ['security', 'folderTrust', 'enabled']) === false) return true
  const rules = asObject(readValue(movedPath || join(dirname(settingsPath), 'trustedFolders.json'), []))
  const [deciding] = Object.entries(rules)
    .filter(([path, level]) => isWithin(folder, level === 'TRUST_PARENT' ? dirname(path) : path))
    .sort(([a], [b]) => b.length - a.length)
  return deciding !== undefined && deciding[1] !== 'DO_NOT_TRUST'
}
