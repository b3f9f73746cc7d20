import { compareText } from '../lists.ts'
import { collapseFamily } from './collapse.ts'
import { itemKey } from './item-keys.ts'
import { isGone, type LaneOutline, type Outline, outlineSession, stepKey } from './outline.ts'
import { rankHolders } from './owners.ts'
import { MAIN_LANE, type RequestSighting, type RoundSighting, type SessionRows } from './rows.ts'
import type { Lane, LaneRequest, Request, Round, Session } from './session.ts'
import { mergeCopies, mergeRounds } from './sightings.ts'

type Holders = Map<string, Outline[]>

/** One session while it is being resolved. Its `donors` are the sessions that own what it has inherited. */
type Resolving = { outline: Outline; holders: Holders; requests: Map<string, Request>; donors: Outline[] }

function toRequest(outline: Outline, own: RequestSighting, holders: Outline[]): Request {
  const merged =
    holders.length === 1
      ? own
      : holders.flatMap(({ requests }) => requests.get(own.requestKey) ?? []).reduce(mergeCopies)
  return {
    type: 'request',
    requestKey: own.requestKey,
    lane: own.lane,
    isInherited: holders[0] !== outline,
    purpose: own.purpose === 'summarising' ? own.purpose : merged.purpose,
    atMs: merged.atMs,
    model: merged.model,
    isFast: merged.isFast,
    priceOption: merged.priceOption,
    cacheMissReason: merged.cacheMissReason,
    effort: merged.effort,
    clientVersion: merged.clientVersion,
    cwd: merged.cwd,
    gitBranch: merged.gitBranch,
    usage: merged.usage,
    contextTokens: merged.contextTokens,
    extraCharges: merged.extraCharges,
    isOutputFinal: merged.isOutputFinal,
    outputChars: merged.outputChars,
    metering: merged.metering,
    isOutsideTotals: merged.isOutsideTotals,
  }
}

function toRound(
  { outline, requests }: Resolving,
  own: RoundSighting,
  holders: Outline[],
  lane: Lane,
): Round {
  const {
    seq: _seq,
    locator: _locator,
    isGone: _isGone,
    summarisingKey,
    concurrentRequestCount,
    ...merged
  } = holders.flatMap(({ rounds }) => rounds.get(stepKey(own)) ?? []).reduce(mergeRounds)
  const previousRound = lane.rounds.at(-1)
  const requestsBeforeStart = lane.requests.length - (concurrentRequestCount ?? 0)
  const hasRequestSince = requestsBeforeStart > (previousRound?.requestsBefore ?? 0)
  const namedCall = summarisingKey ? requests.get(summarisingKey) : undefined
  return {
    ...merged,
    type: 'round',
    lane: lane.lane,
    isInherited: holders[0] !== outline,
    roundNumber: lane.rounds.length + 1,
    requestsBefore: lane.requests.length,
    before: hasRequestSince ? (lane.requests[requestsBeforeStart - 1] ?? null) : null,
    after: null,
    summarisingCalls: namedCall ? [namedCall] : [],
  }
}

function isOnSawtooth(request: Request | undefined): request is LaneRequest {
  return request !== undefined && request.usage !== null && request.contextTokens !== null
}

function buildLane(resolving: Resolving, name: string, laneOutline: LaneOutline): Lane {
  const { outline, holders, requests, donors } = resolving
  const { laneLabels } = outline.metadata
  const label = Object.hasOwn(laneLabels, name) ? (laneLabels[name] ?? null) : null
  const lane: Lane = { lane: name, label, requests: [], rounds: [], entries: [] }
  const addItemsAfter = (key: string): void => {
    for (const { item, transcript } of laneOutline.itemsAfter.get(key) ?? []) {
      lane.entries.push({
        ...item,
        type: 'item',
        transcriptId: transcript.transcriptId,
        isGone: isGone({ item, transcript }),
        isInherited: donors.some(({ holdsItem }) => holdsItem(itemKey(item))),
        requestsBefore: lane.requests.length,
      })
    }
  }
  addItemsAfter('')
  for (const step of laneOutline.steps) {
    const key = stepKey(step)
    const request = requests.get(key)
    if ('recordId' in step) {
      const round = toRound(resolving, step, holders.get(key) ?? [], lane)
      lane.rounds.push(round)
      lane.entries.push(round)
    } else if (isOnSawtooth(request)) {
      const latestRound = lane.rounds.at(-1)
      if (latestRound) latestRound.after ??= request
      lane.requests.push(request)
    }
    addItemsAfter(key)
  }
  return lane
}

/** A call that no round names belongs to the next round in time: in its lane, if its record names one. */
function matchSummarisingCalls(requests: Request[], lanes: Lane[]): void {
  const calls = requests.filter(({ purpose }) => purpose === 'summarising')
  if (calls.length === 0) return
  const rounds = lanes.flatMap((lane) => lane.rounds).sort((a, b) => (a.atMs ?? 0) - (b.atMs ?? 0))
  const named = new Set(rounds.flatMap(({ summarisingCalls }) => summarisingCalls))
  for (const call of calls.filter((candidate) => !named.has(candidate))) {
    const namesLane = lanes.some(({ lane }) => lane === call.lane)
    const round = rounds.find(
      ({ atMs, lane }) => (atMs ?? 0) >= (call.atMs ?? Infinity) && (!namesLane || lane === call.lane),
    )
    round?.summarisingCalls.push(call)
    call.lane = round?.lane ?? call.lane
  }
}

function startOf(lane: Lane): number {
  return lane.lane === MAIN_LANE ? -1 : (lane.requests[0]?.atMs ?? Number.MAX_VALUE)
}

/** A subagent's call may be metered in its parent's file, where nothing ties it to this sighting. */
function billUnmetered(request: Request): Request {
  if (request.metering !== 'context-only') return request
  return request.lane === MAIN_LANE ? { ...request, metering: null } : { ...request, usage: null }
}

function resolveSession(outline: Outline, holders: Holders): Session {
  const requests = new Map<string, Request>()
  for (const [key, own] of outline.requests)
    requests.set(key, toRequest(outline, own, holders.get(key) ?? []))
  const owners = Array.from(outline.timesMs.keys(), (key) => holders.get(key)?.[0] ?? outline)
  const donors = [...new Set(owners)].filter((owner) => owner !== outline)
  const resolving: Resolving = { outline, holders, requests, donors }
  const lanes = Array.from(outline.lanes, ([name, lane]) => buildLane(resolving, name, lane))
    .filter((lane) => lane.requests.length + lane.entries.length > 0)
    .sort((a, b) => startOf(a) - startOf(b) || compareText(a.lane, b.lane))
  const billedRequests = [...requests.values()]
    .filter(({ isInherited }) => !isInherited)
    .map(billUnmetered)
    .sort((a, b) => (a.atMs ?? 0) - (b.atMs ?? 0))
  matchSummarisingCalls(billedRequests, lanes)
  const nearestDonor =
    donors.find(({ sessionId }) => sessionId === outline.metadata.parentSessionId) ?? donors.at(-1)
  return {
    sessionId: outline.sessionId,
    metadata: outline.metadata,
    inheritsFrom: nearestDonor?.sessionId ?? null,
    lanes,
    billedRequests,
  }
}

/** Every copy of a round shows the same figures: the owner's, with its gaps filled from the others. */
function shareRoundContexts(sessions: Session[]): void {
  const rounds = sessions
    .flatMap(({ lanes }) => lanes.flatMap((lane) => lane.rounds))
    // The original is the copy that still has the request before it.
    .sort(
      (a, b) =>
        Number(a.before === null) - Number(b.before === null) ||
        Number(a.isInherited) - Number(b.isInherited),
    )
  const shared = new Map<string, Pick<Round, 'before' | 'after' | 'summarisingCalls'>>()
  for (const { recordId, before, after, summarisingCalls } of rounds) {
    const known = shared.get(recordId)
    shared.set(recordId, {
      before: known?.before ?? before,
      after: known?.after ?? after,
      summarisingCalls: known?.summarisingCalls.length ? known.summarisingCalls : summarisingCalls,
    })
  }
  for (const round of rounds) Object.assign(round, shared.get(round.recordId))
}

/**
 * Turns the stored rows of a family (sessions that share a request or round) into sessions in which everything
 * counts once. The result does not depend on the order in which files or sessions arrived.
 */
export function resolveFamily(family: SessionRows[]): Session[] {
  const outlines = collapseFamily(family)
    .map(outlineSession)
    .sort((a, b) => compareText(a.sessionId, b.sessionId))
  const holders = rankHolders(outlines)
  const sessions = outlines.map((outline) => resolveSession(outline, holders))
  shareRoundContexts(sessions)
  return sessions
}
