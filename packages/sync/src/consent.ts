/** Nothing is pushed to a database, as a role, until the user has seen what goes and agreed. */
import type { Store } from '@tidemark/store/database'
import { removeMachines } from '@tidemark/store/team'
import { hashKey } from '@tidemark/transcripts'
import { listOutgoing } from './outgoing.ts'
import type { SyncSettings } from './settings.ts'
import { loadState, updateState } from './state.ts'
import type { Team } from './team.ts'

/** A new password or TLS setting needs no new consent. */
function hashTarget({ url }: SyncSettings, { person }: Team): number {
  const { PGHOST, PGPORT, PGDATABASE } = process.env
  const parsed = URL.canParse(url) ? new URL(url) : undefined
  const place = parsed ? [parsed.host, parsed.pathname, parsed.searchParams.get('host')] : url
  return hashKey(JSON.stringify([person, place, parsed?.host ? null : [PGHOST, PGPORT, PGDATABASE]]))
}

export function hasAgreed(store: Store, settings: SyncSettings, team: Team): boolean {
  return loadState(store).agreedTarget === hashTarget(settings, team)
}

export function agree(store: Store, settings: SyncSettings, team: Team): void {
  updateState(store, { agreedTarget: hashTarget(settings, team) })
}

/** It keeps its identity, so that coming back adds no second machine. */
export function leave(store: Store): void {
  removeMachines(store)
  updateState(store, { agreedTarget: undefined })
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
  for (const each of listOutgoing(store, settings)) {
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
