import type { CarryTable, WindowAnswer } from '@tidemark/analysis/causes'
import { type CallTrace, type ChainClues, decodeTrace, encodeTrace } from '@tidemark/analysis/compare'
import type { Aftermath, Growth } from '@tidemark/analysis/cost'
import { type ConsequenceRow, FACTS_VERSION, type RoundSurvival } from '@tidemark/analysis/memory'
import type { PlacedOutcome } from '@tidemark/analysis/outcomes'
import type { ForcedRound } from '@tidemark/analysis/sessions'
import type { PullRequestClue } from '@tidemark/analysis/work'
import { type Finding, jsonFinding } from './finding.ts'

export const AFTERMATHS = jsonFinding<Aftermath[]>(1, 5)

/** What the fair comparison, the knee and session types are worked out from: five bytes a call. */
export const CALLS: Finding<CallTrace> = { question: 2, version: 1, encode: encodeTrace, decode: decodeTrace }

/** Links are made from these when a report asks, since a late file can change any of them. */
export const CHAIN_CLUES = jsonFinding<ChainClues>(3, 1)

/** Of the main lane, without those that a fork inherits. */
export const FORCED_ROUNDS = jsonFinding<ForcedRound[]>(4, 1)

export const GROWTH = jsonFinding<Growth | null>(5, 5)

/** Its version is also that of the outcome, which is saved with it. */
export const MARKS = jsonFinding<PlacedOutcome>(6, 3)

/** The session's stretches are cut at these. */
export const PULL_REQUESTS = jsonFinding<PullRequestClue[]>(20, 1)

/** How many rows the session has in `rebuilds`, which are saved with it. */
export const REBUILD_COUNT = jsonFinding<number>(7, 4)

/** Their version is also that of the quotations and verdicts, which are saved with them. */
export const SURVIVAL = jsonFinding<RoundSurvival[]>(8, FACTS_VERSION)
export const CONSEQUENCES = jsonFinding<ConsequenceRow[]>(9, FACTS_VERSION)

/** Why each session's window filled up is three findings, so that a report reads only what it shows. */
const WINDOW_VERSION = 3
export const EXAMPLES = jsonFinding<WindowAnswer['examples']>(10, WINDOW_VERSION)

/** Most of a project's sessions have the same long list of pieces, so it stays text, on a line of its own. */
export type StoredStanding = { tokens: number | null; used: string[]; piecesJson: string }
export const STANDING: Finding<StoredStanding> = {
  question: 11,
  version: WINDOW_VERSION + 1,
  encode: ({ tokens, used, piecesJson }) => `${JSON.stringify([tokens, used])}\n${piecesJson}`,
  decode(text: string) {
    const end = text.indexOf('\n')
    const [tokens, used] = JSON.parse(text.slice(0, end))
    return { tokens, used, piecesJson: text.slice(end + 1) }
  },
}

/** A line of JSON, then the values' bytes. */
export const CARRY_TABLE: Finding<CarryTable> = {
  question: 12,
  version: WINDOW_VERSION,
  encode: ({ models, values }) =>
    Buffer.concat([Buffer.from(`${JSON.stringify(models)}\n`), new Uint8Array(values.buffer)]),
  decode(bytes: Buffer) {
    const end = bytes.indexOf(0x0a)
    const values = new DataView(bytes.buffer, bytes.byteOffset + end + 1, bytes.length - end - 1)
    return { models: JSON.parse(bytes.toString('utf8', 0, end)), values }
  },
}

/**
 * What became of the session at the latest push. `digest` is a hash of what was sent, and `unknownIds` are what its first
 * prompt names that was then no session's id. A `barred` one was forgotten on another machine.
 */
export type LastPush =
  | { kind: 'sent'; machineId: string; digest: number; unknownIds: string[] }
  | { kind: 'excluded' | 'too-large' | 'barred' }

/** No pass derives it. */
export const LAST_PUSH = jsonFinding<LastPush>(13, 2)
