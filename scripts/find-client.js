import { existsSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'

const EXE = process.platform === 'win32' ? '.exe' : ''

/**
 * The real clients that the tests run. `program` is looked for in every package of the client's scope, because a native
 * one comes in a package for each platform.
 */
export const CLIENTS = {
  'claude-code': {
    package: '@anthropic-ai/claude-code',
    version: '2.1.358',
    megabytes: 330,
    program: `claude${EXE}`,
  },
  codex: { package: '@openai/codex', version: '0.177.4', megabytes: 400, program: 'bin/codex.js' },
  qwen: { package: '@qwen-code/qwen-code', version: '0.24.4', megabytes: 140, program: 'cli-entry.js' },
  gemini: { package: '@google/gemini-cli', version: '0.72.0', megabytes: 100, program: 'bundle/gemini.js' },
  copilot: { package: '@github/copilot', version: '1.0.102', megabytes: 190, program: `copilot${EXE}` },
  opencode: { package: 'opencode-ai', version: '1.19.5', megabytes: 410, program: `bin/opencode${EXE}` },
  pi: {
    package: '@earendil-works/pi-coding-agent',
    version: '1.11.0',
    megabytes: 170,
    program: 'dist/bundle/cli.js',
  },
}
/** @typedef {keyof typeof CLIENTS} ClientName */

/** Outside the lockfile, so that only the tests download the clients. Checkouts can share one folder. */
const CACHE = resolve(
  process.env.TIDEMARK_CLIENTS_CACHE ?? join(import.meta.dirname, '../node_modules/.cache'),
)

/** @param {ClientName} name */
export const pinnedPackage = (name) => `${CLIENTS[name].package}@${CLIENTS[name].version}`

/** @param {ClientName} name */
export const clientFolder = (name) => join(CACHE, `${name}-${CLIENTS[name].version}`)

/** @param {ClientName} name */
export function findClient(name) {
  const modules = join(clientFolder(name), 'node_modules')
  // npm writes this file last, so an install that was cut short is not taken for a whole one.
  if (!existsSync(join(modules, '.package-lock.json'))) return undefined
  const scope = join(modules, CLIENTS[name].package, '..')
  return readdirSync(scope)
    .map((folder) => join(scope, folder, CLIENTS[name].program))
    .find((path) => existsSync(path))
}
