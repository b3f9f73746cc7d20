/** The branches and pull requests in the index. */
import { and, isNotNull, sql } from 'drizzle-orm'
import { idRange, perStore, type Store } from '../database/index.ts'
import { loadFinding, PULL_REQUESTS } from '../findings/index.ts'
import { stretches } from '../schema/stretches.ts'

export function listWorkNames(store: Store, column: 'branch' | 'pullRequest'): string[] {
  const query = store.selectDistinct({ name: stretches[column] }).from(stretches)
  return query.where(isNotNull(stretches[column])).values().flat() as string[]
}

const ofSession = perStore((store) =>
  store
    .select({ url: sql<string>`${stretches.pullRequest}` })
    .from(stretches)
    .where(
      and(
        sql`id between ${sql.placeholder('first')} and ${sql.placeholder('last')}`,
        sql`+pull_request is not null`,
      ),
    )
    .orderBy(stretches.id)
    .prepare(),
)

/** Those that its requests count towards, and those that it opened or is linked to. */
export function findSessionPullRequests(store: Store, sessionKey: number): string[] {
  const [first, last] = idRange(sessionKey)
  const found = [
    ...ofSession(store).all({ first, last }),
    ...(loadFinding(store, PULL_REQUESTS, sessionKey) ?? []),
  ]
  return [...new Set(found.map(({ url }) => url))]
}
