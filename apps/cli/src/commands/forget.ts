import { existsSync } from 'node:fs'
import { spellingKey } from '@tidemark/analysis/sessions'
import { countOf } from '@tidemark/contract/words/format'
import { forgetHookFiles } from '@tidemark/hook/upkeep/forget'
import { catchUpBackup } from '@tidemark/indexer/index-once'
import { ask } from '@tidemark/reports/context'
import { BadQuery } from '@tidemark/reports/errors'
import { type ForgetPlan, planForget } from '@tidemark/reports/forget-plan'
import {
  askForLock,
  closeStore,
  explainFailure,
  indexPath,
  noteFailure,
  type Store,
} from '@tidemark/store/database'
import {
  explainBackupFailure,
  listAsForgotten,
  openForWriting,
  purgeCopies,
  purgeIndex,
} from '@tidemark/store/upkeep'
import type { SyncSettings } from '@tidemark/sync/settings'
import { openContext } from '../open-context.ts'
import { typedProject, updateIndex } from '../open-index.ts'
import { type IndexerSetup, loadSetup, type SharedFlags } from '../setup.ts'
import { confirm } from '../terminal/confirm.ts'
import { keepOnLine, print, tell, warn } from '../terminal/output.ts'

type ForgetFlags = SharedFlags & { project?: string; agent?: string; yes?: true }

/** What could not be cleaned, and may still hold forgotten text. */
type Leftovers = { copies: string[]; isLogKept: boolean; syncFailure: string | null }

const PATIENCE_MS = 120_000

function describe({ sessions, project }: ForgetPlan): string {
  if (project) return keepOnLine(`the project ${project.name} (${countOf(sessions.length, 'session')})`)
  const names = sessions.map(({ sessionId, title }) => `session ${sessionId}${title ? ` ("${title}")` : ''}`)
  return keepOnLine(names.join())
}

function listFolders({ project }: ForgetPlan): string {
  const folders =
    project?.folders.filter((folder, _index, all) => all.length > 1 || folder !== project.name) ?? []
  return folders.length > 0
    ? ` Its folders:${folders.map((folder) => `\n  ${keepOnLine(folder)}`).join('')}`
    : ''
}

function askFirst(plan: ForgetPlan, isSynced: boolean): Promise<boolean> {
  const later = plan.project ? ', nor any later session there' : ''
  const shared = isSynced ? " What your own machines sent of it goes from the team's database too." : ''
  tell(
    `This erases ${describe(plan)} from the index and its backups, with any handoff that the hook saved for it. Tidemark will not index it again${later}.${shared}${listFolders(plan)}`,
  )
  return confirm('Forget it?')
}

/** Returns why that failed, or null. */
async function eraseFromTeam(store: Store, { url }: SyncSettings): Promise<string | null> {
  const [{ connect }, { passOnForgetting }, { describeKept }] = await Promise.all([
    import('@tidemark/sync/postgres'),
    import('@tidemark/sync/forgetting'),
    import('@tidemark/sync/words'),
  ])
  try {
    const team = await connect(url)
    return describeKept(await passOnForgetting(store, team).finally(() => team.close()))
  } catch (error) {
    return (error as Error).message
  }
}

async function purge(location: IndexerSetup, plan: ForgetPlan): Promise<Leftovers> {
  const { sessions, project } = plan
  const lock = await askForLock(location.dataDir, PATIENCE_MS)
  if (!lock)
    throw new Error(
      'Another Tidemark is still indexing, so nothing was forgotten. Try again when it is done.',
    )
  let isListed = false
  try {
    const store = openForWriting(location)
    try {
      listAsForgotten(store, {
        sessions,
        projectKeys: project?.folders.map(spellingKey) ?? [],
        roots: project?.roots,
      })
      isListed = true
      // First, since a later command finishes a purge of the index, but can no longer tell whose these were.
      for (const each of sessions) forgetHookFiles(location.dataDir, each)
      const [isLogKept, copies] = [!purgeIndex(store), purgeCopies(store, location)]
      return {
        isLogKept,
        copies,
        syncFailure: location.sync ? await eraseFromTeam(store, location.sync) : null,
      }
    } finally {
      closeStore(store)
    }
  } catch (error) {
    noteFailure(location.dataDir, error)
    const outcome = isListed
      ? `Forgetting ${describe(plan)} has begun and is not finished: the next command that can write erases the rest.`
      : 'Nothing was forgotten.'
    // Without the cause, whose explanation would take this message's place.
    throw new Error(`${outcome} ${explainFailure(location.dataDir, error)}`)
  } finally {
    lock.release()
  }
}

export async function runForget(session: string | undefined, flags: ForgetFlags): Promise<void> {
  const setup = await loadSetup(flags)
  const { dataDir } = setup.indexer
  if (setup.indexer.isTemporary)
    throw new BadQuery(
      '--source alone uses a temporary index, which keeps nothing. Leave it out, or add --data-dir.',
    )
  const context = openContext(setup, await updateIndex(setup, 'first'))
  const plan = ask(context, planForget, { session, agent: flags.agent, project: typedProject(flags.project) })
  if (!flags.yes && !(await askFirst(plan, setup.indexer.sync !== undefined))) {
    process.exitCode = 1
    return tell('Nothing was forgotten.')
  }
  const leftovers = await purge(setup.indexer, plan)
  // A backup that turned out to be damaged has been cut down to its readable rows.
  const failure = await catchUpBackup(setup.indexer).catch((error: unknown) => error)
  if (failure !== null) warn(explainBackupFailure(setup.indexer, failure))

  const copies: [what: string, where: string[]][] = [
    ["The agent's own files, which Tidemark never changes", plan.transcriptPaths.filter(existsSync)],
    [
      'Sessions that share part of the conversation, as a fork does; forget them too',
      plan.relatives.map(({ sessionId }) => sessionId),
    ],
    ['Other folders of the project, and projects of their own inside it', plan.keptFolders],
    [
      "Its figures in the team's database, until the next sync",
      leftovers.syncFailure ? [leftovers.syncFailure] : [],
    ],
    ['Copies of the index that this version could not rewrite', leftovers.copies],
    [
      "The index's log, which another program is reading; it is emptied when Tidemark next starts",
      leftovers.isLogKept ? [`${indexPath(dataDir)}-wal`] : [],
    ],
  ]
  print(`Forgot ${describe(plan)}.${listFolders(plan)}`)
  if (setup.indexer.sync && !leftovers.syncFailure)
    print("What your own machines had sent of it is erased from the team's database.")
  for (const [what, places] of copies)
    if (places.length > 0)
      print(`\nLeft: ${what}:${places.map((place) => `\n  ${keepOnLine(place)}`).join('')}`)
  print(
    '\nTidemark cannot trace exports and handoffs that you saved yourself, or pasted into another session.',
  )
}
