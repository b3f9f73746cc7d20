/** What the build puts beside the bundle. */
import { fileURLToPath } from 'node:url'
import manifest from '../../../package.json' with { type: 'json' }

const beside = (name: string): URL => new URL(name, import.meta.url)

export const BUILT = {
  version: manifest.version,
  indexerThread: beside('indexer-thread.js'),
  reportThread: beside('report-thread.js').href,
  readerThread: beside('reader-thread.js').href,
  migrationsFolder: fileURLToPath(beside('migrations')),
  /** It and the two bundles that it loads need nothing else, and so can be copied. */
  hook: fileURLToPath(beside('hook.cjs')),
  skill: fileURLToPath(beside('SKILL.md')),
  launcher: fileURLToPath(beside('../bin/tidemark.js')),
  webFolder: fileURLToPath(beside('web')),
}
