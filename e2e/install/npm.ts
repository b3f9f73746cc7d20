/** npm as a user runs it, away from the checkout: on a chosen Node, with a scratch home and the user's own registry. */
import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { OLDEST_NODE, OLDEST_NODE_FOLDER, OLDEST_NODE_PATH } from '../../scripts/find-node.js'

export const ROOT = join(import.meta.dirname, '../..')
export const run = promisify(execFile)

/** Without the checkout's tools, which would put its Node first. */
const SYSTEM_PATH = (process.env.PATH ?? '')
  .split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))

export const pathWith = (...folders: string[]) => [...folders, ...SYSTEM_PATH].join(delimiter)

/** Where the user's settings and caches are, since npm would look for them in the scratch home or beside its Node. */
async function ownSettings() {
  const { stdout } = await run('npm', ['config', 'list', '--json'], {
    env: { ...process.env, PATH: pathWith() },
  })
  const { userconfig, globalconfig, cache } = JSON.parse(stdout)
  const modules = readFileSync(join(ROOT, 'node_modules/.modules.yaml'), 'utf8')
  return {
    npm_config_userconfig: userconfig,
    npm_config_globalconfig: globalconfig,
    npm_config_cache: cache,
    npm_config_prefer_offline: 'true',
    // `npm test` runs its checks silently, which would hide what a failed install says.
    npm_config_loglevel: 'error',
    pnpm_config_store_dir: /storeDir"?: "?([^"\n]+)/.exec(modules)?.[1],
  }
}
const settings = await ownSettings()

export function npm(node: string, home: string, args: string[], env: Record<string, string> = {}) {
  return run('npm', args, {
    cwd: home,
    env: { ...process.env, ...settings, HOME: home, PATH: pathWith(dirname(node)), ...env },
  })
}

/** Gets it from the `node` package, once for each checkout. */
export async function getOldestNode() {
  if (existsSync(OLDEST_NODE_PATH)) return OLDEST_NODE_PATH
  mkdirSync(OLDEST_NODE_FOLDER, { recursive: true })
  const manifest = { dependencies: { node: OLDEST_NODE }, allowScripts: { node: true } }
  writeFileSync(join(OLDEST_NODE_FOLDER, 'package.json'), JSON.stringify(manifest))
  await npm(process.execPath, OLDEST_NODE_FOLDER, ['install'])
  return OLDEST_NODE_PATH
}

/** Compiles an addon against that Node's own headers, unoptimised: it takes a fifth of the time, and needs no download. */
export function quickCompile(node: string) {
  const system = `${process.platform}-${process.arch}`
  const binaries = system === 'darwin-arm64' ? `node-bin-${system}` : `node-${system}`
  return {
    npm_config_build_from_source: 'true',
    npm_config_nodedir: join(node, '../../node_modules', binaries),
    CFLAGS: '-O0',
    CXXFLAGS: '-O0',
    JOBS: 'max',
  }
}

/** The build that is there. Packing it must not rebuild it under the other tests; the git URL runs the same `prepare`. */
export async function packTarball(folder: string) {
  const { stdout } = await npm(process.execPath, folder, ['pack', ROOT, '--ignore-scripts', '--json'])
  const [{ filename, files }] = Object.values<{ filename: string; files: { path: string }[] }>(
    JSON.parse(stdout),
  )
  return { path: join(folder, filename), files: files.map(({ path }) => path) }
}

/** A repository of the files as they are now, committed or not. */
export async function commitToGitUrl(folder: string) {
  const repository = join(folder, 'tidemark.git')
  const git = (...args: string[]) => run('git', args, { env: { HOME: folder, PATH: pathWith() } })
  await git('init', '--bare', repository)
  const inTree = ['--git-dir', repository, '--work-tree', ROOT]
  await git(...inTree, 'add', '--all')
  await git(
    ...inTree,
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-qm',
    'Snapshot',
  )
  return `git+file://${repository}`
}
