/** Where OpenCode keeps its files. */
import { existsSync, readdirSync, statSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { folderFromVariable } from '../paths.ts'
import type { Environment } from '../reader.ts'

export const DATABASE = /[\\/]opencode[^\\/]*\.db$/i

export function configFolderOf(environment: Environment): string {
  return join(
    folderFromVariable(environment, 'XDG_CONFIG_HOME') ?? join(environment.home, '.config'),
    'opencode',
  )
}

export function defaultFolders(environment: Environment): [root: string] | [root: string, database: string] {
  const dataFolder =
    folderFromVariable(environment, 'XDG_DATA_HOME') ?? join(environment.home, '.local', 'share')
  const root = join(dataFolder, 'opencode')
  const database = environment.variables.OPENCODE_DB
  if (!database || database === ':memory:') return [root]
  return [root, isAbsolute(database) ? database : join(root, database)]
}

/** Some builds add their channel to the database's name, so this is the one that was written to last. */
export function findLiveDatabase(environment: Environment): string {
  const [root, named] = defaultFolders(environment)
  const writtenAtMs = (path: string): number =>
    statSync(`${path}-wal`, { throwIfNoEntry: false })?.mtimeMs ?? 0
  const paths = (existsSync(root) ? readdirSync(root) : []).map((name) => join(root, name))
  const [latest] = paths.filter((path) => DATABASE.test(path)).sort((a, b) => writtenAtMs(b) - writtenAtMs(a))
  return named ?? latest ?? join(root, 'opencode.db')
}
