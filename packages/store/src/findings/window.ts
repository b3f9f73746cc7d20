/** Why each session's window filled up. It is three findings, so that a report reads only what it shows. */
import type { CarryTable, Piece, Standing, WindowAnswer } from '@tidemark/analysis/causes'
import { readStored } from '../database/index.ts'
import { type Codec, defineFinding } from './finding.ts'

const VERSION = 3
const NEWLINE = 0x0a

/** A line of JSON, then the values' bytes. */
const carryTableCodec: Codec<CarryTable> = {
  encode: ({ models, values }) =>
    Buffer.concat([Buffer.from(`${JSON.stringify(models)}\n`), new Uint8Array(values.buffer)]),
  decode(bytes) {
    const end = bytes.indexOf(NEWLINE)
    const values = new DataView(bytes.buffer, bytes.byteOffset + end + 1, bytes.length - end - 1)
    return { models: JSON.parse(bytes.toString('utf8', 0, end)), values }
  },
}

/** Most sessions of a project load the same pieces. Left as JSON, they can be grouped first and parsed once. */
export type StoredStanding = Omit<Standing, 'pieces'> & { piecesJson: string }

export type StandingAndUse = Pick<WindowAnswer, 'used'> & { standing: StoredStanding | null }

const standingCodec: Codec<StandingAndUse> = {
  encode: ({ standing, used }) =>
    Buffer.from(`${JSON.stringify([standing?.tokens ?? null, used])}\n${standing?.piecesJson ?? ''}`),
  decode(bytes) {
    const end = bytes.indexOf(NEWLINE)
    const [tokens, used] = JSON.parse(bytes.toString('utf8', 0, end))
    return {
      used,
      standing: tokens === null ? null : { tokens, piecesJson: bytes.toString('utf8', end + 1) },
    }
  },
}

export function packStanding(standing: Standing | null): StoredStanding | null {
  if (!standing) return null
  const piecesJson = JSON.stringify(standing.pieces.map(({ part, name, tokens }) => [part, name, tokens]))
  return { tokens: standing.tokens, piecesJson }
}

export function unpackPieces(piecesJson: string): Piece[] {
  const packed: [Piece['part'], Piece['name'], number][] = readStored(() => JSON.parse(piecesJson))
  return packed.map(([part, name, tokens]) => ({ part, name, tokens }))
}

export const CARRY_TABLE = defineFinding('window-ledger', VERSION, carryTableCodec)
export const EXAMPLES = defineFinding<WindowAnswer['examples']>('window-examples', VERSION)
export const STANDING = defineFinding('window-standing', VERSION, standingCodec)
