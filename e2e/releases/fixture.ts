/** What a release leaves for later ones to open: a folder named after its version. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib'

/** Said in one session, and dropped by its round. */
export const RULE = 'Never rename the medlar module.'
export const PIN = 'Ask before grafting.'
export const RULE_SESSION_ID = '0a000000-0000-4000-8000-000000000001'

/** Only what transcripts recorded, since a later release may price, estimate and judge better. */
export const RECORDED_FIELDS = {
  totals: 'sessionCount requestCount roundCount inputTokens outputTokens cacheReadTokens cacheWriteTokens',
  sessions: 'sessionId agent project title startedAt endedAt requestCount roundCount',
  rounds:
    'recordId sessionId lane roundNumber at trigger reportedPreTokens contextBeforeTokens contextAfterTokens summaryChars',
  requests: 'sessionId lane at model inputTokens cacheReadTokens cacheWriteTokens contextTokens',
}

/** One line for each row of an export, sorted. */
export function recordedLines(what: keyof typeof RECORDED_FIELDS, json: string): string[] {
  const fields = RECORDED_FIELDS[what].split(' ')
  return [JSON.parse(json)]
    .flat()
    .map((row) => fields.map((field) => String(row[field])).join(' | '))
    .sort()
}

/** An archive is Brotli-compressed JSON, from each relative path to its bytes as Latin-1. */
export function pack(archive: string, root: string, paths: string[]): void {
  const files = paths.map((path) => [
    relative(root, path).replaceAll('\\', '/'),
    readFileSync(path, 'latin1'),
  ])
  writeFileSync(archive, brotliCompressSync(JSON.stringify(Object.fromEntries(files))))
}

export function unpack(archive: string, root: string): void {
  const files: Record<string, string> = JSON.parse(brotliDecompressSync(readFileSync(archive)).toString())
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), content, 'latin1')
  }
}
