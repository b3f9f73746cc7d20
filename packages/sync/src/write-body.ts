/** From this machine's rows of a session to what other machines pull. */
import { itemKey, ROUND_LINK, stemOf, type Transcript } from '@tidemark/analysis/sessions'
import { compareText } from '@tidemark/analysis/lists'
import type { Store } from '@tidemark/store/database'
import { type LoadedSession, loadItemBatches, packItemKeys } from '@tidemark/store/sightings'
import { nameRemote } from '@tidemark/transcripts'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import { Body } from './body.ts'
import type { Repositories, Repository } from './repositories.ts'
import { shareFigures } from './share-figures.ts'
import { loadState } from './state.ts'

const PULL_REQUEST_END = /(?:\/-)?\/[\w-]+\/\d+$/

type PlaceFolder = (cwd: string | null | undefined) => number | null

function describeTranscript(store: Store, transcript: Transcript, placeFolder: PlaceFolder): object {
  const { transcriptId, path, metadata, requests, rounds } = transcript
  const { cwd, parentSessionId, isAutomated } = metadata
  const itemKeys = Array.from(loadItemBatches(store, transcriptId), (items) =>
    packItemKeys(items.map(itemKey)),
  )
  return {
    stem: toOpaqueKey(stemOf(path)),
    itemKeys: itemKeys.join(''),
    metadata: {
      ...metadata,
      cwd: placeFolder(cwd),
      parentSessionId: parentSessionId && toOpaqueKey(parentSessionId),
      driver: isAutomated === undefined ? undefined : isAutomated ? 'script' : 'person',
    },
    requests: requests.map((row) => ({
      ...row,
      lane: toOpaqueKey(row.lane),
      requestKey: toOpaqueKey(row.requestKey),
      otherKeys: row.otherKeys?.map(toOpaqueKey),
      locator: row.metering === 'running-total' ? toOpaqueKey(row.locator) : undefined,
      cwd: placeFolder(row.cwd),
    })),
    rounds: rounds.map((row) => ({
      ...row,
      lane: toOpaqueKey(row.lane),
      recordId: toOpaqueKey(row.recordId),
      sameAs: row.locator.startsWith(ROUND_LINK) ? toOpaqueKey(row.locator.slice(ROUND_LINK.length)) : null,
      summarisingKey: row.summarisingKey ? toOpaqueKey(row.summarisingKey) : null,
      isSummariserOpaque: row.isSummariserOpaque ?? false,
    })),
  }
}

/** Undefined for a session with a figure past the limits of `Body`. */
export function describeSession(
  store: Store,
  loaded: LoadedSession,
  repositories: Repositories,
): Body | undefined {
  const home = loaded.session.metadata.cwd
  const folders: Repository[] = []
  const places = new Map<string, number>()
  const placeFolder: PlaceFolder = (cwd) => {
    if (!cwd) return null
    if (!places.has(cwd)) {
      const found = repositories.find(home, cwd)
      const known = folders.findIndex(({ key }) => key === found.key)
      places.set(cwd, known === -1 ? folders.push(found) - 1 : known)
    }
    return places.get(cwd) ?? null
  }
  const transcripts = loaded.transcripts
    .filter(({ elsewhere }) => !elsewhere)
    .sort((a, b) => compareText(a.path, b.path))
    .map((transcript) => describeTranscript(store, transcript, placeFolder))
  const figures = shareFigures(store, loaded, loadState(store).salt)
  // An address is a repository's name and a number only where it is that of the session's own remote.
  const pullRequests = figures?.pullRequests.flatMap((clue) => {
    const remote = nameRemote(clue.url.replace(PULL_REQUEST_END, ''))?.toLowerCase() ?? ''
    const isOwn = repositories.find(home, clue.cwd).project?.remotes.includes(remote)
    return isOwn ? { ...clue, cwd: placeFolder(clue.cwd) } : []
  })
  return Body.safeParse({ folders, transcripts, figures: figures && { ...figures, pullRequests } }).data
}
