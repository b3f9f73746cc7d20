/** A session can open the pull request for another's work, so projects and pull requests are settled for all at once. */
import { compareText } from '@tidemark/analysis/lists'
import { groupProjects } from '@tidemark/analysis/sessions'
import { prepareAttribution, type PullRequestClue, type SessionWork } from '@tidemark/analysis/work'
import { hashKey } from '@tidemark/transcripts/hash-key'
import { and, eq, gt, ne, sql } from 'drizzle-orm'
import { ownerOf, readStored, type Store } from '../database/index.ts'
import { isRowOfFinding, PULL_REQUESTS } from '../findings/index.ts'
import { summaries } from '../schema/counts.ts'
import { findings } from '../schema/findings.ts'
import { settleStamps, stretches } from '../schema/stretches.ts'
import { queryFolderClues } from '../sightings/index.ts'

const BATCH_SIZE = 5000

export function hasUnsettledStretches(store: Store): boolean {
  return store.select({ id: stretches.id }).from(stretches).where(sql`is_settled = 0`).get() !== undefined
}

function loadSessionsWithClues(store: Store): Map<number, SessionWork> {
  const rows = store
    .select({ key: summaries.key, folderKey: summaries.projectKey, stored: findings.value })
    .from(findings)
    .crossJoin(summaries)
    .where(
      and(isRowOfFinding(PULL_REQUESTS), ne(findings.value, '[]'), eq(summaries.key, findings.sessionKey)),
    )
    .all()
  const decode = (stored: string | Uint8Array): PullRequestClue[] =>
    readStored(() => PULL_REQUESTS.decode(stored))
  return new Map(rows.map(({ key, folderKey, stored }) => [key, { folderKey, clues: decode(stored) }]))
}

/** Call it in a transaction. Settled stretches are looked at again only after a change of the projects or the clues. */
export function settleStretches(store: Store): void {
  const withClues = loadSessionsWithClues(store)
  const projects = groupProjects(queryFolderClues(store), {}).sort((a, b) => compareText(a.id, b.id))
  const attribute = prepareAttribution([...withClues.values()], projects)
  const stamp = hashKey(
    JSON.stringify([projects.map(({ id, folders, remotes }) => [id, folders, remotes]), [...withClues]]),
  )
  const isUnchanged = store.select().from(settleStamps).get()?.stamp === stamp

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
  const settled = { isSettled, isInferred, pullRequest, projectKey }
  const session = { key: summaries.key, folderKey: summaries.projectKey }
  const reading = store
    .select({ id, cwd, branch, lastBranch, startedAtMs, leadsTo, ...settled, ...session })
    .from(stretches)
    .crossJoin(summaries)
    .where(
      and(
        gt(id, sql.placeholder('afterId')),
        isUnchanged ? sql`is_settled = 0` : undefined,
        eq(summaries.key, ownerOf(id)),
      ),
    )
    .orderBy(id)
    .limit(BATCH_SIZE)
    .prepare()
  const saving = store.$client.prepare(
    'update stretches set is_settled = 1, is_inferred = ?, pull_request = ?, project_key = ? where id = ?',
  )
  for (
    let rows = reading.all({ afterId: -1 });
    rows.length > 0;
    rows = reading.all({ afterId: rows.at(-1)?.id })
  ) {
    for (const row of rows) {
      const found = attribute(withClues.get(row.key) ?? { folderKey: row.folderKey, clues: [] }, row)
      const isSame = (['isInferred', 'pullRequest', 'projectKey'] as const).every(
        (field) => row[field] === found[field],
      )
      if (!row.isSettled || !isSame)
        saving.run(Number(found.isInferred), found.pullRequest, found.projectKey, row.id)
    }
  }
  store.delete(settleStamps).run()
  store.insert(settleStamps).values({ stamp }).run()
}
