import { readFile, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { ConfigError } from './error.ts'
import type { Settings } from './schema.ts'

export { ConfigError }

export type Config = {
  /** Absolute paths. */
  sources: string[]
  prices: NonNullable<Settings['prices']>
  /** The folders and remotes to merge into one project, by its name. */
  projects: Record<string, string[]>
  /** Prefixes of the user's own commands that earn an outcome rung. */
  commands: { verify: string[]; commit: string[]; ship: string[] }
  /** `exclude` names the projects of which nothing is sent. */
  sync: { url?: string; machine?: string; exclude: string[] }
  /** One line for each key that was ignored. */
  warnings: string[]
}

const MAX_CONFIG_BYTES = 1_000_000

/** A missing or empty file gives the defaults. Throws a `ConfigError` for one that cannot be used. */
export async function loadConfig(path: string): Promise<Config> {
  const text = await readConfigText(path)
  // Most people have no config, and should not wait for the parser and Zod to load.
  const { settings, warnings } =
    text.trim() === ''
      ? { settings: {}, warnings: [] }
      : (await import('./parse.ts')).parseSettings(text, path)
  const { sources = [], prices = {}, projects = {}, commands = {}, sync = {} }: Settings = settings
  const { verify = [], commit = [], ship = [] } = commands
  return {
    sources: [...new Set(sources.map((source) => resolve(dirname(path), expandHome(source))))],
    prices,
    projects: Object.fromEntries(
      Object.entries(projects).map(([name, places]) => [name, places.map(expandHome)]),
    ),
    commands: { verify, commit, ship },
    sync: { ...sync, exclude: (sync.exclude ?? []).map(expandHome) },
    warnings,
  }
}

async function readConfigText(path: string): Promise<string> {
  try {
    const file = await stat(path)
    if (!file.isFile()) throw new ConfigError(`${path} is not a file. Move it away.`)
    if (file.size > MAX_CONFIG_BYTES) throw new ConfigError(`${path} is over the limit of 1 MB. Shorten it.`)
    return new TextDecoder().decode(await readFile(path))
  } catch (error) {
    if (error instanceof ConfigError) throw error
    const { code } = error as NodeJS.ErrnoException
    if (code === 'ENOENT' || code === 'ENOTDIR') return ''
    throw new ConfigError(`${path} cannot be read (${code}). Check its permissions.`, { cause: error })
  }
}

function expandHome(path: string): string {
  return /^~(?:$|[/\\])/.test(path) ? join(homedir(), path.slice(2)) : path
}
