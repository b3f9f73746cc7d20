/**
 * All that one machine tells the others of a session. Both ends parse with it: no field can hold free text on the way
 * out, and no value is trusted on the way in. A change of shape needs a new version of the team's schema.
 */
import { isSoundCarryTable } from '@tidemark/analysis/causes'
import { MARK_KINDS, SESSION_TYPES } from '@tidemark/contract/pages/enums'
import {
  CONSEQUENCE_KINDS,
  FACT_KINDS,
  OUTCOMES,
  REBUILD_CAUSES,
  TRIGGERS,
} from '@tidemark/contract/v1/enums'
import { hashKey, isWithinLimits, namePullRequest, READERS } from '@tidemark/transcripts'
import { OPAQUE_KEY } from '@tidemark/transcripts/opaque-key'
import { z } from 'zod'
import { MAX_BODY_BYTES } from './team.ts'

const MAX_TOKENS = 1e10
/** Of a whole session, so that sums of many stay exact. */
const MAX_SESSION_TOKENS = 1e12
const MAX_STEPS = 1_000_000
const MAX_FILES = 10_000
const MAX_TIME_MS = Date.UTC(9999, 0)

/** `z.array` would keep an issue for each of a million bad elements. This stops at the first. */
const listOf = <Shape extends z.ZodType>(shape: Shape, maxLength = MAX_STEPS) =>
  z
    .custom<unknown[]>((value) => Array.isArray(value) && value.length <= maxLength)
    .transform((values, { issues }) => {
      const parsed: z.output<Shape>[] = []
      for (const value of values) {
        const result = shape.safeParse(value)
        if (!result.success) {
          issues.push({ code: 'custom', input: value })
          break
        }
        parsed.push(result.data)
      }
      return parsed
    })

// Null and false are left out of the JSON.
const orNull = <Shape extends z.ZodType>(shape: Shape) => shape.nullable().default(null)
const flag = z.boolean().default(false)

const tokens = z.int().min(0).max(MAX_TOKENS)
const tokenChange = z.number().min(-MAX_TOKENS).max(MAX_TOKENS)
const steps = z.int().min(0).max(MAX_STEPS)
const timeMs = z.int().min(0).max(MAX_TIME_MS)
export const Key = z.string().regex(OPAQUE_KEY)
/** Of a model or a branch. One that no terminal or database could hold counts as not recorded. */
export const Name = orNull(z.string().regex(/^[^\p{Cc}\p{Cs}]{1,200}$/u)).catch(null)
/** A local model can be named by its file, of which only the last part goes. */
export const ModelName = z.preprocess(
  (name) => (typeof name === 'string' ? name.replace(/^(?:[~./\\]|[a-z]:[/\\])(?:.*[/\\])?/is, '') : name),
  Name,
)
/** It never reads as an absolute path, or as one that leads out of a folder. */
export const RepositoryName = orNull(z.string().regex(/^(?!.*\.\.)[\p{L}\p{N}_.][^\\:\p{C}]{0,199}$/u)).catch(
  null,
)
const cache = z.enum(['none', 'implicit', 'five-minutes', 'one-hour'])

const pricing = { model: ModelName, isFast: flag, priceOption: orNull(z.enum(['flex', 'us-only'])) }
const usage = z.object({
  inputTokens: tokens,
  outputTokens: tokens,
  cacheReadTokens: tokens,
  cacheWriteTokens: tokens,
  cacheWrite1hTokens: tokens,
})
const charge = z.object({ ...pricing, usage, contextTokens: tokens })

/** A working folder is sent as its repository's name, or else as a key alone. `cwd` fields hold its place in `folders`. */
const folder = z.object({ key: Key, name: RepositoryName, isRemote: flag })
const cwd = orNull(steps)

const row = {
  seq: z
    .int()
    .min(0)
    .max(2 ** 26),
  lane: Key,
  atMs: orNull(timeMs),
  isGone: flag,
}

const request = z.object({
  ...row,
  ...pricing,
  requestKey: Key,
  otherKeys: listOf(Key, 100).optional(),
  /** Shared by the running totals of one record. */
  locator: Key.optional(),
  isKeyReusable: flag,
  isRelayed: flag,
  isOutputFinal: flag,
  purpose: z.enum(['ordinary', 'summarising', 'side']),
  metering: orNull(
    z.enum(['output-only', 'running-total', 'run-total', 'context-only', 'logged', 'revised']),
  ),
  usage: orNull(usage),
  contextTokens: orNull(tokens),
  extraCharges: listOf(charge),
  outputChars: tokens,
  cwd,
  gitBranch: Name,
})

const round = z.object({
  ...row,
  recordId: Key,
  /** It is only another key of that round. */
  sameAs: orNull(Key),
  trigger: z.enum(TRIGGERS),
  reportedPreTokens: orNull(tokens),
  durationMs: orNull(z.number().min(0).max(MAX_TIME_MS)).catch(null),
  segmentBytes: orNull(tokens),
  summaryChars: orNull(tokens),
  summaryBytes: orNull(tokens),
  summarisingKey: orNull(Key),
  isSummariserOpaque: flag,
  concurrentRequestCount: orNull(steps),
})

const metadata = z.object({
  hasMainLane: flag,
  cwd,
  gitBranch: Name,
  // Not recorded is not the same as attended.
  driver: z.enum(['script', 'person']).optional(),
  clientVersion: orNull(z.string().regex(/^\d{1,6}(?:\.\d{1,6}){0,3}$/)).catch(null),
  parentSessionId: orNull(Key),
  startedAtMs: orNull(timeMs),
  endedAtMs: orNull(timeMs),
  writtenByMs: z.number().min(-MAX_TIME_MS).max(MAX_TIME_MS).optional(),
  recordCount: tokens,
  bytes: z.int().min(0).max(1e11),
  windowTokens: orNull(tokens),
  hidesBranchChanges: flag,
  hidesRounds: flag,
})

const calls = z
  .object({
    sessionType: z.enum(SESSION_TYPES),
    contextTokens: listOf(z.uint32()),
    flags: listOf(z.int().min(0).max(255)),
    rounds: listOf(
      z.object({
        callIndex: steps,
        roundNumber: steps,
        trigger: z.enum(TRIGGERS),
        contextBeforeTokens: z.uint32(),
        isAtPause: flag,
        isInherited: flag,
      }),
    ),
  })
  .refine(
    ({ contextTokens, flags, rounds }) =>
      contextTokens.length === flags.length &&
      rounds.every(({ callIndex }, index) => callIndex <= (rounds[index + 1]?.callIndex ?? flags.length)),
  )

const aftermath = z.object({
  lane: Key,
  roundNumber: steps,
  droppedTokens: tokenChange,
  windowTokens: tokens,
  fullAtRequests: orNull(steps),
  retainedTokens: tokenChange,
  cache,
  rereadFileCount: steps,
  rereadTokens: tokens,
  stretches: listOf(
    z.object({
      ...pricing,
      contextTokens: tokens,
      requestCount: steps,
      cache,
      isMiss: flag,
      hasRoom: flag,
      enteringTokens: tokens,
      carriedTokens: tokens,
    }),
  ),
})

const fateCounts = z.tuple([steps, steps, steps])
const repeatRate = z.object({ repeatCount: steps, chanceCount: steps })
const survival = z.object({
  lane: Key,
  roundNumber: steps,
  atMs: orNull(timeMs),
  model: ModelName,
  isReadable: flag,
  isByKeptList: flag,
  factCount: steps,
  messages: z.object({ count: steps, missingCount: steps, handedBackCount: steps, unknownCount: steps }),
  byKind: z.partialRecord(z.enum(FACT_KINDS), fateCounts),
  byGeneration: listOf(fateCounts, 100),
  consequences: listOf(z.object({ kind: z.enum(CONSEQUENCE_KINDS), charges: listOf(charge) })),
  repeatRates: z.record(
    z.enum(CONSEQUENCE_KINDS),
    z.object({ acrossRound: repeatRate, noRound: repeatRate }),
  ),
})

const fileKeys = listOf(z.int())
const chainClues = z.object({
  opening: z
    .object({
      cleared: z.object({ fileKeys }).optional(),
      plan: z.object({ planId: orNull(Key) }).optional(),
      namedIds: listOf(Key, 100).optional(),
      namedTranscriptId: Key.optional(),
      noteName: Key.optional(),
    })
    .optional(),
  legacy: z
    .object({
      fileKeys: fileKeys.optional(),
      planIds: listOf(Key).optional(),
      noteNames: listOf(Key).optional(),
    })
    .optional(),
})

const isSoundBase64Table = (text: string): boolean => {
  const bytes = Buffer.from(text, 'base64')
  return isSoundCarryTable(new DataView(bytes.buffer, bytes.byteOffset, bytes.length))
}

const figures = z.object({
  basis: z.tuple([steps, steps]),
  outcome: z.enum(OUTCOMES),
  marks: listOf(z.object({ lane: Key, requestsBefore: steps, kind: z.enum(MARK_KINDS) })),
  calls,
  chainClues,
  carryTable: z.object({ models: listOf(z.object(pricing)), values: z.string().refine(isSoundBase64Table) }),
  standingTokens: orNull(z.number().min(0).max(MAX_TOKENS)),
  aftermaths: listOf(aftermath).refine(
    (all) =>
      all.flatMap(({ stretches }) => stretches).reduce((sum, each) => sum + each.requestCount, 0) <=
      MAX_STEPS,
  ),
  survival: listOf(survival),
  rebuilds: listOf(z.object({ lane: Key, requestIndex: steps, cause: z.enum(REBUILD_CAUSES) })),
  pullRequests: listOf(
    z.object({
      url: z.string().refine((url) => namePullRequest(url) === url),
      atMs: timeMs,
      lane: Key,
      isOpened: flag,
      cwd,
      checkedOut: Name,
      branch: Name,
    }),
  ),
})

const transcript = z
  .object({
    stem: Key,
    metadata,
    requests: listOf(request),
    rounds: listOf(round),
    itemKeys: z.string().regex(/^[\w+/]*$/),
  })
  .refine(({ rounds }) => new Set(rounds.map(({ seq }) => seq)).size === rounds.length)

function countTokens(transcripts: z.infer<typeof transcript>[]): number {
  let count = 0
  for (const { requests } of transcripts)
    for (const row of requests)
      for (const each of [row, ...row.extraCharges])
        for (const used of Object.values(each.usage ?? {})) count += used
  return count
}

export const Body = z.object({
  folders: listOf(folder),
  transcripts: listOf(transcript, MAX_FILES).refine(
    (all) => all.length > 0 && countTokens(all) <= MAX_SESSION_TOKENS,
  ),
  /** Null where another machine has more of the session's text. The counts do not depend on it. */
  figures: orNull(figures).catch(null),
})
export type Body = z.infer<typeof Body>

/** Differs in a version that knows more agents or words, and so can read copies that this one cannot. */
export const BODY_SHAPE = hashKey(
  JSON.stringify([
    READERS.map(({ agent }) => agent),
    [MARK_KINDS, SESSION_TYPES, CONSEQUENCE_KINDS, FACT_KINDS, OUTCOMES, REBUILD_CAUSES, TRIGGERS],
  ]),
)

/** A body is held to the limits of a transcript's line, since parsing either cannot be stopped. */
export function isWithinBodyLimits(text: string): boolean {
  const bytes = Buffer.from(text)
  return bytes.length <= MAX_BODY_BYTES && isWithinLimits(bytes)
}

export function writeBody(body: Body): string {
  return JSON.stringify(body, (_field, value) => (value === null || value === false ? undefined : value))
}
