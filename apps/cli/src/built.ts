/** What the build puts beside the bundle. */
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import manifest from '../../../package.json' with { type: 'json' }

const beside = (name: string): string => join(import.meta.dirname, name)

export const BUILT = {
  version: manifest.version,
  indexerThread: beside('indexer-thread.cjs'),
  reportThread: pathToFileURL(beside('report-thread.cjs')).href,
  readerThread: pathToFileURL(beside('reader-thread.cjs')).href,
  migrationsFolder: beside('migrations'),
  /** It and the two bundles that it loads need nothing else, and so can be copied. */
  hook: beside('hook.cjs'),
  skill: beside('SKILL.md'),
  launcher: beside('../bin/tidemark.js'),
  webFolder: beside('web'),
}
