import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { UserCommands } from '@tidemark/analysis/outcomes'
import { indexOnce } from '@tidemark/indexer/index-once'
import type { IndexerOptions, Source } from '@tidemark/indexer/options'
import { closeStore, openForReading, type Store } from '@tidemark/store/database'
import type { Pass } from '@tidemark/store/derived'
import type { Environment, Reader } from '@tidemark/transcripts'

export type IndexedHome = {
  store: Store
  environment: Environment
  dataDir: string
  userCommands: UserCommands
}

/** npm runs a script in the project's folder, wherever the user typed it. */
export const asTyped = (path: string): string => resolve(process.env.INIT_CWD ?? '', path)

export function homeArgument(usage: string): string {
  const home = process.argv[2]
  if (home !== undefined) return asTyped(home)
  console.error(`Usage: npm run bench -- ${usage}`)
  process.exit(2)
}

const scratch = mkdtempSync(join(tmpdir(), 'tidemark-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))

/** A folder that goes when the process exits. */
export function scratchFolder(): string {
  return mkdtempSync(join(scratch, 'part-'))
}

export function scratchIndex(sources: Source[]): IndexerOptions {
  return {
    dataDir: scratchFolder(),
    migrationsFolder: join(import.meta.dirname, '../../packages/store/migrations'),
    readerThread: new URL('../../apps/cli/src/reader-thread.ts', import.meta.url).href,
    sources,
    userCommands: { verify: [], commit: [], ship: [] },
    userPrices: {},
  }
}

/** Indexes the HOME that the benchmark was given, together with any others. */
export async function indexHome(
  usage: string,
  readers: readonly Reader[],
  lastPass: Pass,
  otherHomes: string[] = [],
): Promise<IndexedHome> {
  const environment = { home: homeArgument(usage), platform: process.platform, variables: {} }
  const options = scratchIndex(
    readers.flatMap((reader) =>
      [environment.home, ...otherHomes]
        .flatMap((home) => reader.defaultFolders({ ...environment, home }))
        .map((path) => ({ path, agent: reader.agent, origin: 'default' as const })),
    ),
  )
  await indexOnce(options, lastPass, () => {})
  const store = openForReading(options)
  if (!store) throw new Error('The indexer left no index.')
  process.prependListener('exit', () => closeStore(store))
  return { store, environment, dataDir: options.dataDir, userCommands: options.userCommands }
}
