/**
 * What the text in an index or a copy has been through: which rules for masking secrets, and which revision of the list
 * of forgotten sessions. Both are kept in SQLite's header, which every schema has and a damaged file mostly keeps.
 */
import { closeSync, openSync, readSync } from 'node:fs'
import type { Store } from './connection.ts'

/** Raise it in each release whose `maskSecrets` masks more. All stored text is then masked again. Release 0.1.0 left 0. */
export const MASKING_VERSION = 2

export function maskingOf({ $client }: Store): number {
  return Number($client.pragma('application_id', { simple: true }))
}

export function setMasking({ $client }: Store, version: number): void {
  $client.pragma(`application_id = ${version}`)
}

export function purgeRevisionOf({ $client }: Store): number {
  return Number($client.pragma('user_version', { simple: true }))
}

export function setPurgeRevision({ $client }: Store, revision: number): void {
  $client.pragma(`user_version = ${revision}`)
}

const MAGIC = 'SQLite format 3\0'
const [USER_VERSION_OFFSET, APPLICATION_ID_OFFSET, HEADER_BYTES] = [60, 68, 100]

/** Null if the header is lost. Not for a file that this process has open: closing it would drop SQLite's locks. */
export function readStamps(path: string): { masking: number; purgeRevision: number } | null {
  const header = Buffer.alloc(HEADER_BYTES)
  const descriptor = openSync(path, 'r')
  try {
    readSync(descriptor, header)
  } finally {
    closeSync(descriptor)
  }
  if (!header.toString('latin1').startsWith(MAGIC)) return null
  return {
    masking: header.readInt32BE(APPLICATION_ID_OFFSET),
    purgeRevision: header.readInt32BE(USER_VERSION_OFFSET),
  }
}
