// The entry for the npm scripts that set themselves up, and for packing. It needs nothing but Node: it says what it
// will download, installs with the pinned pnpm, builds when the build is stale, then does the task.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { findPostgres, NO_POSTGRES } from './find-postgres.js'
import { missingBrowser, missingClients, missingNode } from './missing.js'

const PNPM = 'pnpm@12.30.1'
const CHECKS = ['format', 'lint', 'types', 'unit', 'browser']
const QUICK_CHECKS = ['format', 'lint', 'types', 'quick']
/** @type {import('./find-client.js').ClientName[]} */
const OTHER_CLIENTS = ['codex', 'qwen', 'gemini', 'copilot', 'opencode', 'pi']
const root = join(import.meta.dirname, '..')

/**
 * The dev tools need a newer Node than Tidemark does; the `node` dev dependency supplies it.
 * @param {string} command
 * @param {string[]} args
 * @param {{ hasOwnNode?: boolean, isSetUp?: boolean }} options
 */
function run(command, args, { hasOwnNode = true, isSetUp = false } = {}) {
  const ownTools = hasOwnNode ? join(root, 'node_modules', '.bin') + delimiter : ''
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    env: { ...process.env, PATH: ownTools + process.env.PATH },
    // Set-up talks on stderr, so that stdout holds only the task's result.
    stdio: ['inherit', isSetUp ? 2 : 'inherit', 'inherit'],
    shell: process.platform === 'win32',
  })
  if (error) console.error(`Could not run ${command}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  return readdirSync(join(root, path), { withFileTypes: true })
    .filter((entry) => !['dist', 'node_modules', 'test'].includes(entry.name))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(path, entry.name)) : [join(path, entry.name)]))
}

/**
 * Remembers the inputs with which a step last succeeded.
 * @param {string} stampPath
 * @param {string[]} inputs
 */
function stampOf(stampPath, inputs) {
  const hash = createHash('sha256')
  for (const input of inputs.toSorted()) hash.update(input).update(readFileSync(join(root, input)))
  const digest = hash.digest('hex')
  const path = join(root, stampPath)
  return {
    isStale: !existsSync(path) || readFileSync(path, 'utf8') !== digest,
    save: () => writeFileSync(path, digest),
  }
}

/** @param {string[]} alsoMissing What the task will download later, which is told with the rest before any of it. */
function install(alsoMissing) {
  const stamp = stampOf('node_modules/.installed', ['pnpm-lock.yaml', 'pnpm-workspace.yaml'])
  const packages = `${PNPM} and the packages in pnpm-lock.yaml, Node among them, from npm, into node_modules`
  const missing = [...(stamp.isStale ? [packages] : []), ...alsoMissing]
  if (missing.length > 0) console.error(['This will download and install:', ...missing].join('\n  '))
  if (!stamp.isStale) return
  // pnpm reads the user's `.npmrc`, but not npm's variables or its global config.
  const registry = spawnSync('npm config get registry', { shell: true, encoding: 'utf8' }).stdout.trim()
  if (registry) process.env.pnpm_config_registry ??= registry
  run('npx', ['--yes', PNPM, 'install', '--frozen-lockfile'], { hasOwnNode: false, isSetUp: true })
  stamp.save()
}

function build() {
  const sources = [
    'package.json',
    'pnpm-lock.yaml',
    ...['apps', 'docs', 'packages', 'plugin', 'scripts'].flatMap(filesUnder),
  ]
  const stamp = stampOf('dist/.built', sources)
  if (!stamp.isStale) return
  run('node', ['scripts/build.ts'], { isSetUp: true })
  stamp.save()
}

/** npm runs `prepare` before it packs, and twice in the clone that it makes of a git URL. */
function beforePrepare() {
  const { env } = process
  // pnpm runs it too, at the end of the install that this script has started.
  if (env.npm_config_user_agent?.startsWith('pnpm/')) process.exit(0)
  const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global'
  const isClone = env._PACOTE_NO_PREPARE_ !== undefined
  if (isGlobal && isClone && env.npm_config_install_links !== 'true') {
    console.error('Add --install-links. Without it, npm links tidemark to a clone that it then deletes.')
    process.exit(1)
  }
  // Flags given to the outer npm must not reach the one that fetches pnpm and Node.
  for (const flag of ['global', 'location', 'dry_run']) delete env[`npm_config_${flag}`]
  // What npm has installed here lacks the workspace, and whatever `allowScripts` spared it from building.
  if (existsSync(join(root, 'node_modules', '.package-lock.json')))
    rmSync(join(root, 'node_modules'), { recursive: true })
}

const [task, ...taskArgs] = process.argv.slice(2)
if (task === 'prepare') beforePrepare()
if (task === 'test') install([...missingBrowser(), ...missingClients(['claude-code']), ...missingNode()])
else install(task === 'test:clients' ? missingClients(OTHER_CLIENTS) : [])
if (task !== 'quick') build()
if (task === 'start') {
  // Paths in the arguments are relative to where the user typed the command.
  process.chdir(process.env.INIT_CWD ?? process.cwd())
  process.argv.splice(2, 1)
  await import(pathToFileURL(join(root, 'bin', 'tidemark.js')).href)
} else if (task === 'test') {
  run('node', ['scripts/get-browser.ts'], { isSetUp: true })
  run('node', ['scripts/get-client.ts', 'claude-code'], { isSetUp: true })
  for (const check of CHECKS) run('npm', ['run', '--silent', `check:${check}`])
  if (!findPostgres()) console.error(`Skipped the tests of syncing that need a server. ${NO_POSTGRES}`)
} else if (task === 'quick') {
  for (const check of QUICK_CHECKS) run('npm', ['run', '--silent', `check:${check}`])
} else if (task === 'test:clients') {
  run('node', ['scripts/get-client.ts', ...OTHER_CLIENTS], { isSetUp: true })
  run('vitest', ['run', '--config', 'e2e/clients/vitest.config.ts', ...taskArgs])
} else if (task === 'bench') {
  run('node', ['bench/main.ts', ...taskArgs])
}
