/**
 * The stored form of requests and items. Reader threads pack each reading into a few values, which cost far less to
 * send and to insert than a row apiece. Stored batches are never rewritten: a new field goes at the end of its tuple.
 */
import type { Item, RequestSighting, RoundSighting, TranscriptRows } from '@tidemark/analysis/sessions'
import type { Charge, ItemDetail } from '@tidemark/transcripts/events'
import { hashEitherForm } from '@tidemark/transcripts/opaque-key'
import type { EveryField } from '../schema/sightings.ts'

export type PackedRequests = { requests: string }
/** `itemHashes` holds each item's record key, call key and content hash as little-endian doubles, with NaN for none. */
export type PackedItems = { itemHashes: Uint8Array; items: string }

export type PackedRows = PackedRequests &
  PackedItems & { rowCount: number; rounds: RoundSighting[]; requestHashes: number[] }

/** A place in the batch's list of recurring texts. Place 0 is null. */
type Word = number
type Batch<Tuple> = { words: (string | null)[]; startMs: number; tuples: Tuple[] }

type RowTuple = [seq: number, lane: Word, sinceStartMs: number | null, locator: string]
type UsageTuple = [input: number, output: number, cacheRead: number, cacheWrite: number, cacheWrite1h: number]
type RequestTuple = [
  ...RowTuple,
  requestKey: string,
  flags: number,
  purpose: Word,
  model: Word,
  usage: UsageTuple | null,
  contextTokens: number | null,
  outputChars: number,
  metering?: Word,
  lateByItemCount?: number | null,
  extraCharges?: Charge[] | null,
  otherKeys?: string[] | null,
  clientVersion?: Word,
  effort?: Word,
  cacheMissReason?: Word,
  priceOption?: Word,
  cwd?: Word,
  gitBranch?: Word,
]
type ItemTuple = [
  ...RowTuple,
  kind: Word,
  chars: number,
  tool?: Word,
  name?: Word,
  status?: Word,
  path?: Word,
  part?: number,
  flags?: number,
  text?: string | null,
  detail?: ItemDetail | null,
  ownKey?: number | null,
  firstKey?: Item['firstKey'] | null,
]

const FLAGS = { isGone: 1, isKeyReusable: 2, isRelayed: 4, isFast: 8, isOutputFinal: 16 }
const HASH_BYTES = 8
const ITEM_HASH_BYTES = 3 * HASH_BYTES

type Packer = { word: (text?: string | null) => Word; since: (atMs: number | null) => number | null }

function packBatch<Row extends { atMs: number | null }, Tuple extends unknown[]>(
  rows: Row[],
  toTuple: (row: Row, packer: Packer) => Tuple,
): string {
  const places = new Map<string | null, Word>([[null, 0]])
  const startMs = rows[0]?.atMs ?? 0
  const packer: Packer = {
    word: (text = null) => places.get(text) ?? places.set(text, places.size).size - 1,
    since: (atMs) => (atMs === null ? null : atMs - startMs),
  }
  const tuples = rows.map((row) => toTuple(row, packer))
  return JSON.stringify({ words: [...places.keys()], startMs, tuples } satisfies Batch<Tuple>)
}

/** Leaves off the optional fields that are empty. */
function trimmed<Tuple extends unknown[]>(tuple: Tuple, requiredCount: number): Tuple {
  while (tuple.length > requiredCount && (tuple[tuple.length - 1] ?? 0) === 0) tuple.pop()
  return tuple
}

function toRequestTuple(row: RequestSighting, { word, since }: Packer): RequestTuple {
  const { usage } = row
  const flags =
    (row.isGone ? FLAGS.isGone : 0) |
    (row.isKeyReusable ? FLAGS.isKeyReusable : 0) |
    (row.isRelayed ? FLAGS.isRelayed : 0) |
    (row.isFast ? FLAGS.isFast : 0) |
    (row.isOutputFinal ? FLAGS.isOutputFinal : 0)
  const tuple: RequestTuple = [
    row.seq,
    word(row.lane),
    since(row.atMs),
    row.locator,
    row.requestKey,
    flags,
    word(row.purpose),
    word(row.model),
    usage && [
      usage.inputTokens,
      usage.outputTokens,
      usage.cacheReadTokens,
      usage.cacheWriteTokens,
      usage.cacheWrite1hTokens,
    ],
    row.contextTokens,
    row.outputChars,
    word(row.metering),
    row.lateByItemCount,
    row.extraCharges.length > 0 ? row.extraCharges : null,
    row.otherKeys?.length ? row.otherKeys : null,
    word(row.clientVersion),
    word(row.effort),
    word(row.cacheMissReason),
    word(row.priceOption),
    word(row.cwd),
    word(row.gitBranch),
  ]
  return trimmed(tuple, 11)
}

function toItemTuple(row: Item, { word, since }: Packer): ItemTuple {
  const tuple: ItemTuple = [
    row.seq,
    word(row.lane),
    since(row.atMs),
    row.locator,
    word(row.kind),
    row.chars,
    word(row.tool),
    word(row.name),
    word(row.status),
    word(row.path),
    row.part,
    row.isGone ? FLAGS.isGone : 0,
    row.text,
    row.detail,
    row.ownKey ?? null,
    row.firstKey ?? null,
  ]
  return trimmed(tuple, 6)
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
}

function packHashes(items: Item[]): Uint8Array {
  const bytes = new Uint8Array(items.length * ITEM_HASH_BYTES)
  const view = viewOf(bytes)
  items.forEach(({ recordKey, callKey, contentHash }, index) => {
    const offset = index * ITEM_HASH_BYTES
    view.setFloat64(offset, recordKey, true)
    view.setFloat64(offset + HASH_BYTES, callKey ?? Number.NaN, true)
    view.setFloat64(offset + 2 * HASH_BYTES, contentHash ?? Number.NaN, true)
  })
  return bytes
}

/** Sorted, so that one pass through the table of holders serves them all. */
export function hashSharedKeys({
  requests,
  rounds,
}: {
  requests: RequestSighting[]
  rounds: { recordId: string }[]
}): number[] {
  const hashes = [
    ...requests.map(({ requestKey }) => requestKey),
    ...rounds.map(({ recordId }) => recordId),
  ].map(hashEitherForm)
  for (const { otherKeys } of requests) if (otherKeys) hashes.push(...otherKeys.map(hashEitherForm))
  return Array.from(Float64Array.from(hashes).sort())
}

export function packRows({ requests, rounds, items }: TranscriptRows): PackedRows {
  return {
    rowCount: requests.length + rounds.length + items.length,
    requests: packBatch(requests, toRequestTuple),
    requestHashes: hashSharedKeys({ requests, rounds }),
    rounds,
    itemHashes: packHashes(items),
    items: packBatch(items, toItemTuple),
  }
}

export function unpackRequests({ requests }: PackedRequests, firstSeq: number): RequestSighting[] {
  const { words, startMs, tuples }: Batch<RequestTuple> = JSON.parse(requests)
  return tuples.map((tuple) => {
    const [flags, usage] = [tuple[5], tuple[8]]
    return {
      seq: firstSeq + tuple[0],
      lane: words[tuple[1]] as string,
      atMs: tuple[2] === null ? null : startMs + tuple[2],
      locator: tuple[3],
      requestKey: tuple[4],
      isGone: (flags & FLAGS.isGone) !== 0,
      isKeyReusable: (flags & FLAGS.isKeyReusable) !== 0,
      isRelayed: (flags & FLAGS.isRelayed) !== 0,
      isFast: (flags & FLAGS.isFast) !== 0,
      isOutputFinal: (flags & FLAGS.isOutputFinal) !== 0,
      purpose: words[tuple[6]] as RequestSighting['purpose'],
      model: words[tuple[7]] ?? null,
      usage: usage && {
        inputTokens: usage[0],
        outputTokens: usage[1],
        cacheReadTokens: usage[2],
        cacheWriteTokens: usage[3],
        cacheWrite1hTokens: usage[4],
      },
      contextTokens: tuple[9],
      outputChars: tuple[10],
      metering: words[tuple[11] ?? 0] as RequestSighting['metering'],
      lateByItemCount: tuple[12] ?? null,
      extraCharges: tuple[13] ?? [],
      otherKeys: tuple[14] ?? undefined,
      clientVersion: words[tuple[15] ?? 0],
      effort: words[tuple[16] ?? 0],
      cacheMissReason: words[tuple[17] ?? 0],
      priceOption: words[tuple[18] ?? 0] as RequestSighting['priceOption'],
      cwd: words[tuple[19] ?? 0],
      gitBranch: words[tuple[20] ?? 0],
    } satisfies EveryField<Omit<RequestSighting, 'isOutsideTotals'>>
  })
}

export function unpackRecordKeys(itemHashes: Uint8Array): number[] {
  const view = viewOf(itemHashes)
  const keys: number[] = []
  for (let offset = 0; offset < view.byteLength; offset += ITEM_HASH_BYTES)
    keys.push(view.getFloat64(offset, true))
  return keys
}

export function unpackItems({ itemHashes, items }: PackedItems, firstSeq: number): Item[] {
  const { words, startMs, tuples }: Batch<ItemTuple> = JSON.parse(items)
  const view = viewOf(itemHashes)
  const hashAt = (offset: number): number | null => {
    const value = view.getFloat64(offset, true)
    return Number.isNaN(value) ? null : value
  }
  return tuples.map(
    (tuple, index) =>
      ({
        seq: firstSeq + tuple[0],
        lane: words[tuple[1]] as string,
        atMs: tuple[2] === null ? null : startMs + tuple[2],
        locator: tuple[3],
        kind: words[tuple[4]] as Item['kind'],
        chars: tuple[5],
        tool: words[tuple[6] ?? 0] as Item['tool'],
        name: words[tuple[7] ?? 0] ?? null,
        status: words[tuple[8] ?? 0] as Item['status'],
        path: words[tuple[9] ?? 0] ?? null,
        part: tuple[10] ?? 0,
        isGone: tuple[11] === FLAGS.isGone,
        text: tuple[12] ?? null,
        detail: tuple[13] ?? null,
        ownKey: tuple[14] ?? undefined,
        firstKey: tuple[15] ?? undefined,
        recordKey: view.getFloat64(index * ITEM_HASH_BYTES, true),
        callKey: hashAt(index * ITEM_HASH_BYTES + HASH_BYTES),
        contentHash: hashAt(index * ITEM_HASH_BYTES + 2 * HASH_BYTES),
      }) satisfies EveryField<Item>,
  )
}
