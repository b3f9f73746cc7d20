/** Two numbers that Tidemark keeps in SQLite's file header, which every schema has and a damaged file mostly keeps. */
import { closeSync, openSync, readSync } from 'node:fs'
import type { Store } from './connection.ts'

/** Raise it in each release whose `maskSecrets` masks more. All stored text is then masked again. Release 0.1.0 left 0. */
export const MASKING_VERSION = 1

type Header = {
  /** The `MASKING_VERSION` that all text in the file has been through. */
  maskingVersion: number
  /** The revision of the list of forgotten sessions that the file has been purged of. */
  purgeRevision: number
}

export function readHeader({ $client }: Store): Header {
  return {
    maskingVersion: Number($client.pragma('application_id', { simple: true })),
    purgeRevision: Number($client.pragma('user_version', { simple: true })),
  }
}

export function writeHeader({ $client }: Store, { maskingVersion, purgeRevision }: Partial<Header>): void {
  if (maskingVersion !== undefined) $client.pragma(`application_id = ${maskingVersion}`)
  if (purgeRevision !== undefined) $client.pragma(`user_version = ${purgeRevision}`)
}

const MAGIC = 'SQLite format 3\0'
const [USER_VERSION_OFFSET, APPLICATION_ID_OFFSET, HEADER_BYTES] = [60, 68, 100]

/** Null if the header is lost. Not for a file that this process has open: closing it would drop SQLite's locks. */
export function readFileHeader(path: string): Header | null {
  const header = Buffer.alloc(HEADER_BYTES)
  const descriptor = openSync(path, 'r')
  try {
    readSync(descriptor, header)
  } finally {
    closeSync(descriptor)
  }
  if (!header.toString('latin1').startsWith(MAGIC)) return null
  return {
    maskingVersion: header.readInt32BE(APPLICATION_ID_OFFSET),
    purgeRevision: header.readInt32BE(USER_VERSION_OFFSET),
  }
}
