import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'

export const CLIENT_VERSION = '2.1.358'
/** Outside the lockfile, so that only the tests download its 330 MB. */
export const CLIENT_FOLDER = join(
  import.meta.dirname,
  '../node_modules/.cache',
  `claude-code-${CLIENT_VERSION}`,
)

/** The client is a native program, in a package for each platform. */
export function findClient(): string | undefined {
  const scope = join(CLIENT_FOLDER, 'node_modules/@anthropic-ai')
  return (existsSync(scope) ? readdirSync(scope) : [])
    .map((name) => join(scope, name, process.platform === 'win32' ? 'claude.exe' : 'claude'))
    .find((path) => existsSync(path))
}
