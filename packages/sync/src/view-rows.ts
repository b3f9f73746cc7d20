/** A session's rows for the database's views, which hold only what the session owns, priced here. */
import { measureRequest } from '@tidemark/analysis/cost'
import type { PriceBook } from '@tidemark/analysis/cost/prices'
import {
  isRequest,
  keysOf,
  type Request,
  sessionMetadata,
  type Transcript,
} from '@tidemark/analysis/sessions'
import { placeRequests } from '@tidemark/analysis/work'
import type { Store } from '@tidemark/store/database'
import { queryRounds, querySessions } from '@tidemark/store/queries'
import type { LoadedSession } from '@tidemark/store/sightings'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import { ModelName, Name } from './body.ts'
import type { Repositories } from './repositories.ts'
import type { Copy } from './team.ts'

/** A request that only another machine has read is that machine's to send: its key may not come out the same here. */
function findReadHere(transcripts: Transcript[]): (request: Request) => boolean {
  const listKeys = (isHere: boolean): string[][] =>
    transcripts.flatMap(({ elsewhere, requests }) => (!elsewhere === isHere ? requests.map(keysOf) : []))
  const own = new Set(listKeys(true).flat())
  const theirs = new Set(listKeys(false).flatMap((keys) => (keys.some((key) => own.has(key)) ? [] : keys)))
  // Requests that share an id have their size added to it.
  return ({ requestKey }) => !theirs.has(requestKey.replace(/#\d+$/, ''))
}

export function listViewRows(
  { store, prices }: { store: Store; prices: PriceBook },
  { key, session, transcripts }: LoadedSession,
  repositories: Repositories,
): Pick<Copy, 'session' | 'requests' | 'rounds'> {
  const { cwd: home, startedAtMs, endedAtMs } = session.metadata
  const scope = { sessionKeys: [key] }
  const [stored] = querySessions(store, scope)
  const { recordCount, hasMainLane } = sessionMetadata(transcripts.filter(({ elsewhere }) => !elsewhere))
  const isReadHere = findReadHere(transcripts)
  const names = new Map<string | null, string | null>()
  const repositoryOf = (cwd: string | null): string | null => {
    if (!names.has(cwd)) names.set(cwd, repositories.find(home, cwd).name)
    return names.get(cwd) ?? null
  }
  return {
    session: {
      startedAtMs,
      endedAtMs,
      recordCount,
      hasMainLane,
      isAutomated: stored?.isAutomated ?? false,
      repository: repositoryOf(home),
      branch: Name.parse(stored?.branch),
      outcome: stored?.outcome ?? null,
      peakContextTokens: stored?.peakContextTokens ?? null,
    },
    requests: placeRequests(session.billedRequests)
      .filter(({ request }) => isReadHere(request))
      .map(({ request, cwd, branch }) => ({
        key: toOpaqueKey(request.requestKey),
        atMs: request.atMs,
        model: ModelName.parse(request.model),
        repository: repositoryOf(cwd),
        branch: Name.parse(branch),
        isRequest: isRequest(request),
        ...measureRequest(prices, request),
        // The output of a request whose input is only in a later total has to add up too.
        ...(request.metering === 'output-only' && {
          costUsd: measureRequest(prices, { ...request, metering: null }).costUsd,
        }),
      })),
    rounds: queryRounds(store, scope).map((round) => ({
      key: toOpaqueKey(round.recordId),
      lane: toOpaqueKey(round.lane),
      roundNumber: round.roundNumber,
      atMs: round.atMs,
      trigger: round.trigger,
      model: ModelName.parse(round.model),
      contextBeforeTokens: round.contextBeforeTokens,
      contextAfterTokens: round.contextAfterTokens,
      costUsd: round.priced.bill.usd,
      isCostEstimated: round.priced.bill.isEstimated,
      isCostPartial: round.priced.bill.isPartial,
    })),
  }
}
