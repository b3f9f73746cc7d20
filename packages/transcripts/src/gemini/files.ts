/** Where Gemini CLI keeps chats, and what a file's path says about it. */
import { createHash } from 'node:crypto'
import { basename, dirname, join } from 'node:path'
import { asObject, asString, parseJson } from '../json.ts'
import { namesFile } from '../names-file.ts'
import { folderFromVariable, namesIn } from '../paths.ts'
import type { Environment, OutsideNames } from '../reader.ts'

export function rootOf(environment: Environment): string {
  return join(folderFromVariable(environment, 'GEMINI_CLI_HOME') ?? environment.home, '.gemini')
}

export function defaultFolders(environment: Environment): string[] {
  return [join(rootOf(environment), 'tmp')]
}

export function isDocument(path: string): boolean {
  return /\.json$/i.test(path)
}

/** A subagent's chat lies in a folder that is named after its parent. */
export function parentIdOf(path: string): string | null {
  const [chats, parentId = null] = namesIn(path).slice(-3)
  return chats === 'chats' ? parentId : null
}

/** The client's own folder also holds network logs, which are named like chats. A copied chat may lie anywhere else. */
function isOutsideChats(path: string): boolean {
  const names = namesIn(path)
  const rootAt = names.findLastIndex((name, index) => name === '.gemini' && names[index + 1] === 'tmp')
  // A link may lead to the client's folder under another name.
  return rootAt === -1 ? names.at(-2) === 'logs' : names[rootAt + 3] !== 'chats'
}

export function matchesName(path: string): boolean {
  const isNamedLikeChat =
    /[\\/]session-[^\\/]*\.jsonl?$/i.test(path) || (parentIdOf(path) !== null && /\.jsonl?$/i.test(path))
  return isNamedLikeChat && !isOutsideChats(path)
}

const readMarker = namesFile((text) => ({ root: asString(text.trim()) }))

/** Each project's path, by the names that its folder can have: a short one, or for older clients the path's hash. */
const readRegistry = namesFile((text) => {
  const roots = new Map<unknown, string>()
  for (const [listed, shortName] of Object.entries(asObject(asObject(parseJson(text)).projects))) {
    roots.set(shortName, listed)
    // The registry has Windows paths in lower case.
    for (const root of [listed.replace(/^[a-z]:/, (drive) => drive.toUpperCase()), listed])
      roots.set(createHash('sha256').update(root).digest('hex'), root)
  }
  return roots
})

/** A chat does not name its project's folder. A marker beside `chats` does, or else `projects.json`. */
export function readProjectRoot(path: string): string | null {
  const folder = dirname(parentIdOf(path) === null ? dirname(path) : dirname(dirname(path)))
  return (
    readMarker(join(folder, '.project_root'))?.root ??
    readRegistry(join(folder, '..', '..', 'projects.json'))?.get(basename(folder)) ??
    null
  )
}

export function outsideNamesOf(path: string): OutsideNames | null {
  const cwd = matchesName(path) ? readProjectRoot(path) : null
  return cwd === null ? null : { cwd }
}
