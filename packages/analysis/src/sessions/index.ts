export { compareTranscripts } from './collapse.ts'
export { type ForcedRound, findForcedRounds, forcedAtTokens } from './forced-rounds.ts'
export { type ItemKey, itemKey, keyOfPart } from './item-keys.ts'
export { keysOf, linkRound, ROUND_LINK } from './keys.ts'
export { mergeMetadata, sessionMetadata, stemOf } from './metadata.ts'
export { countUnmetered, isRequest } from './metering.ts'
export { contextTier, TIER_BREAKPOINTS_TOKENS } from './price-tiers.ts'
export { plainPath, projectKey, spellingKey } from './projects/folder-key.ts'
export { type FolderClues, groupProjects, type Project, type ProjectNames } from './projects/group.ts'
export { endsWithParts, foldersOf, isCalled } from './projects/names.ts'
export { readWorktreePath } from './projects/worktree-paths.ts'
export { resolveFamily } from './resolve.ts'
export { dropEchoes, mergeRewrite } from './rewrite.ts'
export {
  type Item,
  MAIN_LANE,
  type RequestSighting,
  type RoundSighting,
  type SessionRows,
  type Transcript,
  type TranscriptRows,
} from './rows.ts'
export { measureSegments, verbatimShare } from './segments.ts'
export {
  findBasis,
  type Lane,
  type LaneItem,
  type LaneRequest,
  type Request,
  type Round,
  type Session,
} from './session.ts'
export { mergeLines } from './sightings.ts'
export { upgradeRows } from './upgrade.ts'
export {
  addUsage,
  chargesOf,
  estimateTokens,
  hasOutputStub,
  isPricedAlike,
  NO_USAGE,
  pricingOf,
  tokensOf,
  totalTokens,
} from './usage.ts'
export { type BilledRequest, BUCKET_MS, startOfBucket, sumUsage, type UsageSum } from './usage-sums.ts'
