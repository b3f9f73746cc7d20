/** A session can open the pull request for another's work, so projects and pull requests are settled for all at once. */
import { groupBy } from '@tidemark/analysis/lists'
import { groupProjects } from '@tidemark/analysis/sessions'
import { attributeStretches } from '@tidemark/analysis/work'
import { eq, sql } from 'drizzle-orm'
import { ownerOf, type Store } from '../database/index.ts'
import { PULL_REQUESTS } from '../findings/index.ts'
import { queryFindings } from '../queries/index.ts'
import { summaries } from '../schema/counts.ts'
import { stretches } from '../schema/stretches.ts'
import { queryFolderClues } from '../sightings/index.ts'

export function hasUnsettledStretches(store: Store): boolean {
  return store.select({ id: stretches.id }).from(stretches).where(sql`is_settled = 0`).get() !== undefined
}

/** Call it in a transaction. It writes only the rows that differ. */
export function settleStretches(store: Store): void {
  const {
    id,
    cwd,
    branch,
    lastBranch,
    startedAtMs,
    leadsTo,
    isSettled,
    isInferred,
    pullRequest,
    projectKey,
  } = stretches
  const session = { key: summaries.key, folderKey: summaries.projectKey }
  const rows = store
    .select({
      id,
      cwd,
      branch,
      lastBranch,
      startedAtMs,
      leadsTo,
      isSettled,
      isInferred,
      pullRequest,
      projectKey,
      ...session,
    })
    .from(stretches)
    .innerJoin(summaries, eq(summaries.key, ownerOf(id)))
    .all()
  const clues = queryFindings(store, PULL_REQUESTS, {})
  const sessions = Array.from(
    groupBy(rows, ({ key }) => key),
    ([key, own]) => ({ folderKey: own[0]?.folderKey ?? null, stretches: own, clues: clues.get(key) ?? [] }),
  )
  const saving = store.$client.prepare(
    'update stretches set is_settled = 1, is_inferred = ?, pull_request = ?, project_key = ? where id = ?',
  )
  for (const [row, found] of attributeStretches(sessions, groupProjects(queryFolderClues(store), {}))) {
    const isSame = (['isInferred', 'pullRequest', 'projectKey'] as const).every(
      (field) => row[field] === found[field],
    )
    if (!row.isSettled || !isSame)
      saving.run(Number(found.isInferred), found.pullRequest, found.projectKey, row.id)
  }
}
