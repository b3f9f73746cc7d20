/** Nothing is pushed to a database, as a role, until the user has seen what goes and agreed. */
import type { Store } from '@tidemark/store/database'
import { removeMachines } from '@tidemark/store/team'
import { hashKey } from '@tidemark/transcripts'
import { loadIdentity } from './identity.ts'
import { listOutgoing, planPush } from './outgoing.ts'
import { readSettings } from './postgres/settings.ts'
import type { SyncSettings } from './settings.ts'
import { loadState, updateState } from './state.ts'
import type { Team } from './team.ts'

/** A new password or TLS setting needs no new consent. */
function hashDatabase({ url }: SyncSettings): number {
  const { host, port, database, user } = readSettings(url, process.env)
  return hashKey(JSON.stringify([host, port, database, user]))
}

export function hasAgreed(store: Store, settings: SyncSettings, { person }: Team): boolean {
  const { agreed } = loadState(store)
  return agreed?.database === hashDatabase(settings) && agreed.person === person
}

export function agree(store: Store, settings: SyncSettings, { person }: Team): void {
  updateState(store, { agreed: { database: hashDatabase(settings), person } })
}

/** It keeps its identity, so that coming back adds no second machine. */
export function leave(store: Store): void {
  removeMachines(store)
  updateState(store, { agreed: undefined, unreadable: undefined })
}

/** `names` are all that a push would send besides numbers, opaque keys and Tidemark's own words. */
export type Preview = Record<'sessionCount' | 'requestCount' | 'roundCount' | 'excludedCount', number> & {
  names: Record<'repositories' | 'branches' | 'models' | 'pullRequests', Set<string>>
}

export function preview(
  store: Store,
  settings: SyncSettings,
  onCopy: (line: string) => void = () => {},
): Preview {
  const names: Preview['names'] = {
    repositories: new Set(),
    branches: new Set(),
    models: new Set(),
    pullRequests: new Set(),
  }
  const { repositories, branches, models, pullRequests } = names
  const byField: Record<string, Set<string>> = {
    name: repositories,
    repository: repositories,
    branch: branches,
    gitBranch: branches,
    checkedOut: branches,
    model: models,
    url: pullRequests,
  }
  const shown = { sessionCount: 0, requestCount: 0, roundCount: 0, excludedCount: 0, names }
  // Another database may have nothing yet.
  const isSameDatabase = loadState(store).agreed?.database === hashDatabase(settings)
  const machineId = isSameDatabase ? loadIdentity(store, settings)?.id : undefined
  for (const each of listOutgoing(store, settings, planPush(store, settings, machineId))) {
    if (each.kind === 'excluded') shown.excludedCount += 1
    if (each.kind !== 'copy') continue
    const { copy } = each
    shown.sessionCount += 1
    shown.requestCount += copy.requests.filter(({ isRequest }) => isRequest).length
    shown.roundCount += copy.rounds.length
    onCopy(
      JSON.stringify({ ...copy, body: JSON.parse(copy.body) }, (field, value) => {
        if (typeof value === 'string') byField[field]?.add(value)
        return value
      }),
    )
  }
  return shown
}
