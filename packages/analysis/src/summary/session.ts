/** The first pass: a session's figures, from its requests and rounds alone. */
import type { Sparkline } from '@tidemark/contract/pages/sessions'
import type { Checkout } from '@tidemark/transcripts/events'
import {
  type BilledRequest,
  countUnmetered,
  isRequest,
  MAIN_LANE,
  projectKey,
  type Session,
  sumUsage,
  type UsageSum,
} from '../sessions/index.ts'
import { cutStretches, namedBranch, type PullRequestClue, type Stretch } from '../work/index.ts'
import { type CountedRound, countRound } from './rounds.ts'
import { drawSparkline } from './sparkline.ts'

/** Raise it when the first pass would give other figures from the same rows, or the same prices other dollars. */
export const COUNTS_VERSION = 6

export type SessionSummary = {
  /** The working folder. `groupProjects` tells which folders are one project. */
  project: string | null
  projectKey: string | null
  remote: string | null
  folderLinks: Record<string, string> | null
  branch: string | null
  isAutomated: boolean
  title: string | null
  startedAtMs: number | null
  endedAtMs: number | null
  bytes: number
  eventCount: number
  requestCount: number
  mainRequestCount: number
  /** Requests whose usage is not recorded. */
  unmeteredRequestCount: number
  roundCount: number
  mainRoundCount: number
  inheritedRoundCount: number
  /** Its format leaves no trace of a round, so it is neither compacted nor uncompacted. */
  hidesRounds: boolean
  peakContextTokens: number | null
  lastContextTokens: number | null
  sparkline: Sparkline
}

/** Every row names its stretch. */
export type WorkCounts = {
  stretches: Stretch[]
  /** All else of the session that decides the stretches' projects and pull requests. */
  evidence: unknown
  requests: BilledRequest[]
  rounds: (CountedRound & { stretch: number })[]
  usage: UsageSum[]
}

export type SessionCounts = WorkCounts & { summary: SessionSummary }

const TITLE_CHARS = 120

export function toTitle(text: string | null): string | null {
  const line = text?.replace(/\s+/g, ' ').trim()
  if (!line) return null
  return line.length > TITLE_CHARS
    ? `${line
        .slice(0, TITLE_CHARS - 1)
        .toWellFormed()
        .trimEnd()}…`
    : line
}

function linksOf({ cwd, mainFolder, isRepository }: Checkout): Record<string, string> {
  return { [cwd]: mainFolder, ...(isRepository && { [mainFolder]: mainFolder }) }
}

/** A round goes with the last request before it, whose work it summarised. */
export function countWork(session: Session, clues: PullRequestClue[]): WorkCounts {
  const { stretches, stretchOf } = cutStretches(session, clues)
  const requests = session.billedRequests.map((request) => ({ ...request, stretch: stretchOf(request) }))
  const rounds = session.lanes.flatMap((lane) =>
    lane.rounds
      .filter(({ isInherited }) => !isInherited)
      .map((round) => ({
        ...countRound(lane, round),
        stretch: stretchOf(round.before ?? round.after ?? round),
      })),
  )
  const { cwd, remote, folderLinks, checkout } = session.metadata
  return {
    stretches,
    evidence: [cwd, remote, folderLinks, checkout, clues],
    requests,
    rounds,
    usage: sumUsage(requests),
  }
}

/** `fallbackTitle` is for a session that neither the user nor the client has named. */
export function countSession(
  session: Session,
  fallbackTitle: string | null,
  checkout?: Checkout,
  clues: PullRequestClue[] = [],
): SessionCounts {
  const { metadata, lanes, billedRequests } = session
  const main = lanes.find(({ lane }) => lane === MAIN_LANE)
  const leading = main ?? lanes[0]
  const contexts = leading?.requests.map(({ contextTokens }) => contextTokens) ?? []
  const work = countWork({ ...session, metadata: { ...metadata, checkout } }, clues)
  const { rounds } = work
  const summary: SessionSummary = {
    project: metadata.cwd,
    projectKey: metadata.cwd === null ? null : projectKey(metadata.cwd),
    remote: checkout?.remote ?? metadata.remote ?? null,
    folderLinks: checkout
      ? { ...metadata.folderLinks, ...linksOf(checkout) }
      : (metadata.folderLinks ?? null),
    branch: namedBranch(metadata.gitBranch),
    isAutomated: metadata.isAutomated === true,
    title: toTitle(
      metadata.customTitle ?? metadata.generatedTitle ?? fallbackTitle ?? leading?.label ?? null,
    ),
    startedAtMs: metadata.startedAtMs,
    endedAtMs: metadata.endedAtMs,
    bytes: metadata.bytes,
    eventCount: metadata.recordCount,
    requestCount: billedRequests.filter(isRequest).length,
    mainRequestCount: billedRequests.filter(
      ({ lane, purpose }) => lane === MAIN_LANE && purpose === 'ordinary',
    ).length,
    unmeteredRequestCount: countUnmetered(billedRequests),
    roundCount: rounds.length,
    mainRoundCount: rounds.filter(({ lane }) => lane === MAIN_LANE).length,
    inheritedRoundCount: lanes.flatMap((lane) => lane.rounds).length - rounds.length,
    hidesRounds: metadata.hidesRounds === true && rounds.length === 0,
    peakContextTokens: contexts.length > 0 ? contexts.reduce((peak, tokens) => Math.max(peak, tokens)) : null,
    lastContextTokens: contexts.at(-1) ?? null,
    sparkline: drawSparkline(leading),
  }
  return { ...work, summary }
}
