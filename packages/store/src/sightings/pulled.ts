/** Reading other machines' transcripts together with this one's. They hold opaque keys in place of ids. */
import { compareText, groupBy } from '@tidemark/analysis/lists'
import {
  type ItemKey,
  keysOf,
  ROUND_LINK,
  type SessionRows,
  sessionMetadata,
  stemOf,
  type Transcript,
} from '@tidemark/analysis/sessions'
import { hashKey } from '@tidemark/transcripts/hash-key'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import { eq, sql } from 'drizzle-orm'
import { perStore, rowId, type Store } from '../database/index.ts'
import { machines, pulledTranscripts } from '../schema/team.ts'

/** Each machine's transcripts hang from a few rows of `files`, whose paths start so. They count as gone. */
export const PULLED_PREFIX = 'pulled:'
export const isPulledPath = (path: string): boolean => path.startsWith(PULLED_PREFIX)

/** Six bytes are eight characters of base 64. */
const KEY_BYTES = 6
const shortHash = (key: ItemKey): number => hashKey(String(key)) % 2 ** (8 * KEY_BYTES)

/** By these, the machine that has a fork's text tells which of its items it inherited. */
export function packItemKeys(keys: ItemKey[]): string {
  const bytes = Buffer.alloc(keys.length * KEY_BYTES)
  for (const [index, key] of keys.entries()) bytes.writeUIntBE(shortHash(key), index * KEY_BYTES, KEY_BYTES)
  return bytes.toString('base64')
}

function unpackItemKeys(packed: string): Set<number> {
  const bytes = Buffer.from(packed, 'base64')
  const length = Math.floor(bytes.length / KEY_BYTES)
  return new Set(Array.from({ length }, (_, index) => bytes.readUIntBE(index * KEY_BYTES, KEY_BYTES)))
}

const statements = perStore((store) => ({
  pulled: store
    .select()
    .from(pulledTranscripts)
    .where(eq(pulledTranscripts.id, sql.placeholder('id')))
    .prepare(),
  positions: store
    .select({ id: machines.id, position: machines.position, isOwn: machines.isOwn })
    .from(machines)
    .prepare(),
}))

export function loadPulledRow(
  store: Store,
  transcriptId: number,
): typeof pulledTranscripts.$inferSelect | undefined {
  return statements(store).pulled.get({ id: rowId(transcriptId, 0) })
}

export function addOrigin(store: Store, transcript: Transcript): Transcript {
  if (!isPulledPath(transcript.path)) return transcript
  const { machineId = '', stem = '', itemKeys = '' } = loadPulledRow(store, transcript.transcriptId) ?? {}
  let known: Set<number> | undefined
  const holdsItem = (key: ItemKey): boolean => (known ??= unpackItemKeys(itemKeys)).has(shortHash(key))
  return { ...transcript, path: `${PULLED_PREFIX}${machineId}/${stem}`, elsewhere: { machineId, holdsItem } }
}

/** Gives pulled rows the ids that this machine has for the same things, and a session that is also here its folder. */
export function restoreIds<Member extends SessionRows>(family: Member[]): Member[] {
  const all = family.flatMap(({ transcripts }) => transcripts)
  const here = all.filter(({ elsewhere }) => !elsewhere)
  if (here.length === 0 || here.length === all.length) return family
  const ids = here.flatMap(({ path, requests, rounds }) => [
    stemOf(path),
    ...requests.flatMap((row) => [row.lane, ...keysOf(row)]),
    ...rounds.flatMap((row) => [row.lane, row.recordId]),
  ])
  const known = new Map(
    [...ids, ...family.map(({ sessionId }) => sessionId)].map((id) => [toOpaqueKey(id), id]),
  )
  const restore = (key: string): string => known.get(key) ?? key
  const opaqueSessionIds = new Map(family.map(({ sessionId }) => [toOpaqueKey(sessionId), sessionId]))

  return family.map((member) => {
    const own = member.transcripts.filter(({ elsewhere }) => !elsewhere)
    const cwdHere = own.length > 0 ? sessionMetadata(own).cwd : null
    const restoreTranscript = (transcript: Transcript): Transcript => {
      const { path, metadata, requests, rounds, elsewhere } = transcript
      const parentId = metadata.parentSessionId
      // A pulled parent has the opaque form of the id that a fork here names it by.
      const parentSessionId = parentId && (opaqueSessionIds.get(toOpaqueKey(parentId)) ?? parentId)
      if (!elsewhere) return { ...transcript, metadata: { ...metadata, parentSessionId } }
      return {
        ...transcript,
        path: `${PULLED_PREFIX}${elsewhere.machineId}/${restore(stemOf(path))}`,
        metadata: { ...metadata, parentSessionId, ...(cwdHere !== null && { cwd: null, remote: undefined }) },
        requests: requests.map((row) => ({
          ...row,
          lane: restore(row.lane),
          requestKey: restore(row.requestKey),
          otherKeys: row.otherKeys?.map(restore),
          cwd: row.cwd && row.cwd === metadata.cwd ? (cwdHere ?? row.cwd) : row.cwd,
        })),
        rounds: rounds.map((row) => ({
          ...row,
          lane: restore(row.lane),
          recordId: restore(row.recordId),
          summarisingKey: row.summarisingKey && restore(row.summarisingKey),
          locator: row.locator && ROUND_LINK + restore(row.locator.slice(ROUND_LINK.length)),
        })),
      }
    }
    return { ...member, transcripts: member.transcripts.map(restoreTranscript) }
  })
}

export type Origin = {
  /** The machine that the session counts under. Null for this one. */
  machineId: string | null
  /** This machine has read some of it. */
  isHere: boolean
  /** The transcripts of the machine whose second pass counts, unless this one has as much of the session. */
  fullerElsewhere: Transcript[] | null
}

/** A session is of the machine that has most of it, and of those the one that joined first. */
export function findOrigin(store: Store, transcripts: Transcript[]): Origin {
  if (transcripts.every(({ elsewhere }) => !elsewhere))
    return { machineId: null, isHere: true, fullerElsewhere: null }
  const byMachine = groupBy(transcripts, ({ elsewhere }) => elsewhere?.machineId ?? null)
  const joined = byMachine.size > 1 ? statements(store).positions.all() : []
  const copies = Array.from(byMachine, ([machineId, own]) => {
    const { hasMainLane, recordCount } = sessionMetadata(own)
    const machine = joined.find(({ id, isOwn }) => (machineId === null ? isOwn : id === machineId))
    return { machineId, own, hasMainLane, recordCount, position: machine?.position ?? Number.MAX_VALUE }
  })
  type Copy = (typeof copies)[number]
  const byFullness = (a: Copy, b: Copy): number =>
    Number(b.hasMainLane) - Number(a.hasMainLane) || b.recordCount - a.recordCount
  const [first] = copies.sort(
    (a, b) =>
      byFullness(a, b) || a.position - b.position || compareText(a.machineId ?? '', b.machineId ?? ''),
  ) as [Copy]
  const here = copies.find(({ machineId }) => machineId === null)
  const isFullestHere = here !== undefined && byFullness(here, first) === 0
  return {
    machineId: first.machineId,
    isHere: here !== undefined,
    fullerElsewhere: isFullestHere ? null : first.own,
  }
}
