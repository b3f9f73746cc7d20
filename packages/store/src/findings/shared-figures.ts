import type { CallTrace, ChainClues } from '@tidemark/analysis/compare'
import type { Aftermath, Rebuild } from '@tidemark/analysis/cost'
import type { RoundSurvival } from '@tidemark/analysis/memory'
import type { PlacedOutcome } from '@tidemark/analysis/outcomes'
import type { PullRequestClue } from '@tidemark/analysis/work'
import type { Pricing } from '@tidemark/transcripts/events'

/** What the second pass found in a session's text, without the text, for machines that lack it. */
export type SharedFigures = {
  /** The main lane's own requests and inherited ones, as they were known. Finding a fork's parent changes both. */
  basis: [ownCount: number, inheritedCount: number]
  outcome: PlacedOutcome['outcome']
  marks: Pick<PlacedOutcome['marks'][number], 'lane' | 'requestsBefore' | 'kind'>[]
  calls: Pick<CallTrace, 'sessionType' | 'rounds'> & { contextTokens: number[]; flags: number[] }
  chainClues: ChainClues
  /** `values` are the table's bytes in base 64. */
  carryTable: { models: Pricing[]; values: string }
  standingTokens: number | null
  aftermaths: Aftermath[]
  survival: RoundSurvival[]
  rebuilds: Pick<Rebuild, 'lane' | 'requestIndex' | 'cause'>[]
  pullRequests: PullRequestClue[]
}
