/** A scratch home and index for one test, indexed in this process by the real indexer. */
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createPriceBook } from '@tidemark/analysis/cost/prices'
import {
  closeStore,
  findCorruption,
  openForReading,
  type Store,
  withConnection,
} from '@tidemark/store/database'
import {
  EVERY_ROW,
  loadListedSessions,
  queryRequestPage,
  queryRounds,
  querySessions,
  sumUsageBy,
} from '@tidemark/store/queries'
import { findSession, loadFamily } from '@tidemark/store/sightings'
import { READERS } from '@tidemark/transcripts'
import { expect, onTestFinished } from 'vitest'
import { indexOnce } from '../../src/index-once.ts'

export const LIST_PRICES = createPriceBook({})

export function scratchHome() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'tidemark-test-')))
  const environment = { home, platform: process.platform, variables: {} }
  const options = {
    dataDir: join(home, 'data'),
    migrationsFolder: join(import.meta.dirname, '../../../store/migrations'),
    readerThread: new URL('../../../../apps/cli/src/reader-thread.ts', import.meta.url).href,
    sources: READERS.flatMap((reader) =>
      reader.defaultFolders(environment).map((path) => ({
        path,
        agent: reader.agent as string | null,
        origin: 'default' as const,
      })),
    ),
    userCommands: { verify: [] as string[], commit: [] as string[], ship: [] as string[] },
    userPrices: {},
  }
  let store: Store | null = null
  onTestFinished(() => {
    if (store) closeStore(store)
    rmSync(home, { recursive: true, force: true })
  })

  return {
    home,
    environment,
    options,
    /** Writes a file under the home, and returns its path. */
    write(path: string, content: string | Uint8Array) {
      mkdirSync(dirname(join(home, path)), { recursive: true })
      writeFileSync(join(home, path), content)
      return join(home, path)
    },
    /** Each call starts the indexer afresh, as a restart does. */
    async index(): Promise<Store> {
      await indexOnce(options, 'second', () => {})
      store ??= openForReading(options)
      if (!store) throw new Error('The indexer left no index.')
      // Whatever a reader stores must pass the check before each backup, or a sound index would be set aside.
      expect(withConnection(store.$client.name, 'read', findCorruption)).toBeNull()
      return store
    },
  }
}

/** Leaves the index as if older readers had made it, so that every file is read again. */
export function markAsOlderReaders(store: Store) {
  withConnection(store.$client.name, 'write', ({ $client }) =>
    $client.exec("update files set reader_version = 0, stamp = 'older'"),
  )
}

export function sessionOf(store: Store, sessionId: string, agent = 'claude-code') {
  const ref = findSession(store, agent, sessionId)
  const loaded = ref && loadFamily(store, ref, { hasItems: true }).find(({ key }) => key === ref.key)
  if (!loaded) throw new Error(`No session ${sessionId}`)
  return loaded.session
}

const STORAGE_FIELDS = new Set(['id', 'key', 'sessionKey', 'transcriptId', 'seq', 'locator'])

/** Every answer in the index, without the numbers that only say where a row is stored. */
export function answersOf(store: Store) {
  const sessions = querySessions(store, {})
  const index = { store, prices: LIST_PRICES }
  const answers = {
    sessions: loadListedSessions(
      store,
      sessions.map(({ key }) => key),
      {},
    ),
    rounds: queryRounds(store, {}),
    requests: queryRequestPage(index, {}, EVERY_ROW).items,
    usage: sessions.map(({ key }) => [...sumUsageBy(index, { sessionKeys: [key] }, 'quarterHour')]),
    days: [...sumUsageBy(index, {}, 'day')],
    lanes: sessions.map(({ sessionId, agent }) => sessionOf(store, sessionId, agent).lanes),
  }
  return JSON.parse(
    JSON.stringify(answers, (field, value) => (STORAGE_FIELDS.has(field) ? undefined : value)),
  )
}
