/** Each way to install Tidemark. The result is a folder with a Node of its own, as a version manager keeps one. */
import { copyFileSync, cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { npm, quickCompile } from './npm.ts'

/** Both are relative to the folder. */
export const GLOBAL = { command: 'bin/tidemark', modules: 'lib/node_modules' }
export const PROJECT = { command: 'node_modules/.bin/tidemark', modules: 'node_modules' }

function withNode(folder: string, node: string) {
  mkdirSync(join(folder, 'bin'), { recursive: true })
  copyFileSync(node, join(folder, 'bin/node'))
  return join(folder, 'bin/node')
}

export async function installGlobally(folder: string, node: string, what: string[]) {
  await npm(withNode(folder, node), folder, ['install', '--global', '--prefix', folder, ...what])
  return folder
}

/** SQLite is compiled for Node 20. To do that once, a second project starts with the first one's copy. */
export async function installInProject(folder: string, node: string, what: string, sqliteFrom?: string) {
  const ownNode = withNode(folder, node)
  writeFileSync(join(folder, 'package.json'), '{}')
  const filter = (path: string) => !/node_modules\/(?:tidemark|tinypool|\.)/.test(path)
  if (sqliteFrom)
    cpSync(join(sqliteFrom, 'node_modules'), join(folder, 'node_modules'), { recursive: true, filter })
  await npm(ownNode, folder, ['install', what], quickCompile(node))
  return folder
}
