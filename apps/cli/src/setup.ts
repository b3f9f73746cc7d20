/** From flags, environment and config to the plain values that the packages take. */
import { mkdtempSync, rmSync, statSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'
import { type Config, loadConfig } from '@tidemark/config/load'
import { absolutePath, configPath, dataDirOf } from '@tidemark/config/paths'
import type { IndexerOptions, Source } from '@tidemark/indexer/options'
import type { SyncSettings } from '@tidemark/sync/settings'
import { type Environment, READERS } from '@tidemark/transcripts'
import { BUILT } from './built.ts'
import { noteIndexInUse } from './recovering.ts'
import { warn } from './terminal/output.ts'

export type SharedFlags = { dataDir?: string; source?: string[] }

/** Without `sync`, no connection is ever opened. */
export type IndexerSetup = IndexerOptions & { sync?: SyncSettings }

export type Setup = {
  config: Config
  configPath: string
  environment: Environment
  indexer: IndexerSetup
}

/** Removed when the process exits. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tidemark-'))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }))
  return folder
}

export { absolutePath }

export function defaultSources(environment: Environment, origin: Source['origin']): Source[] {
  return READERS.flatMap((reader) =>
    reader.defaultFolders(environment).map((path) => ({ path, agent: reader.agent, origin })),
  )
}

function givenSource(typed: string): Source {
  const path = absolutePath(typed)
  if (!statSync(path, { throwIfNoEntry: false })) throw new Error(`--source ${typed} does not exist.`)
  return { path, agent: null, origin: 'flag' }
}

export function indexerOptions(config: Config, dataDir: string, sources: Source[]): IndexerOptions {
  const { migrationsFolder, readerThread } = BUILT
  const distinct = sources.filter(
    ({ path }, index) => sources.findIndex((other) => other.path === path) === index,
  )
  return {
    dataDir,
    migrationsFolder,
    readerThread,
    sources: distinct,
    userCommands: config.commands,
    userPrices: config.prices,
  }
}

function syncSettings({ sync, projects, prices }: Config): SyncSettings | undefined {
  const url = process.env.TIDEMARK_SYNC_URL?.trim() || sync.url
  const { machine: machineName, exclude } = sync
  return url ? { url, machineName, exclude, projectNames: projects, userPrices: prices } : undefined
}

/** `openDataDir` is the folder of an index that is already in use. */
export async function loadSetup(flags: SharedFlags, openDataDir?: string): Promise<Setup> {
  const environment = { home: homedir(), platform: process.platform, variables: process.env }
  const typedDataDir = flags.dataDir || process.env.TIDEMARK_DATA_DIR
  const usualDataDir = dataDirOf(flags)
  // The user's prices and commands also apply to a temporary index.
  const path = configPath(usualDataDir)
  const config = await loadConfig(path)
  for (const warning of config.warnings) warn(warning)
  const sources = flags.source?.map(givenSource) ?? [
    ...defaultSources(environment, 'default'),
    ...config.sources.map((source): Source => ({ path: source, agent: null, origin: 'config' })),
  ]
  const isTemporary = flags.source !== undefined && !typedDataDir
  const dataDir = openDataDir ?? (isTemporary ? temporaryFolder() : usualDataDir)
  noteIndexInUse(dataDir)
  return {
    config,
    configPath: path,
    environment,
    indexer: {
      ...indexerOptions(config, dataDir, sources),
      isTemporary,
      sync: isTemporary ? undefined : syncSettings(config),
    },
  }
}
