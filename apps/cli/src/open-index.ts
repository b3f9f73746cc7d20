import type { Filter } from '@tidemark/contract/v1/filter'
import { cleanOldFiles } from '@tidemark/hook/upkeep/mask-again'
import { indexOnce, type Lag } from '@tidemark/indexer/index-once'
import type { Progress } from '@tidemark/indexer/options'
import type { Context } from '@tidemark/reports/context'
import { parseFilter, toScope } from '@tidemark/reports/scope'
import { coverage } from '@tidemark/reports/sources'
import { closeStore, findCorruption, markSuspect, type Store } from '@tidemark/store/database'
import type { Pass } from '@tidemark/store/derived'
import { explainBackupFailure, isBackupDamaged } from '@tidemark/store/upkeep'
import { openContext, openPreparedStore } from './open-context.ts'
import { absolutePath, loadSetup, type Setup, type SharedFlags } from './setup.ts'
import { warnOfSetAside } from './terminal/damage.ts'
import { warn } from './terminal/output.ts'
import { warnOfProblems } from './terminal/problems.ts'
import { progressLine } from './terminal/progress.ts'

export type FilterFlags = SharedFlags & Filter

const LAG_WARNINGS: Record<Lag, string> = {
  behind: 'Another Tidemark is indexing and has not caught up, so these figures may be behind.',
  'other-sources':
    'Another Tidemark keeps this index, from other sources, so yours were not read. Stop it, or choose another --data-dir.',
}

/** It is closed when the process exits. */
export function openStore(setup: Setup): Store {
  const store = openPreparedStore(setup)
  process.prependListener('exit', () => closeStore(store))
  return store
}

/** Brings the index up to date through `lastPass`, and opens it. */
export async function updateIndex(
  setup: Setup,
  lastPass: Pass,
  onBackupFailure = (error: unknown): void => warn(explainBackupFailure(setup.indexer, error)),
): Promise<Store> {
  const progress = progressLine()
  const onProgress = (state: Progress): void => {
    progress.show(state)
    // By now the young heaps are large enough for the rest of the backlog.
    if (state.phase === 'reading' && state.doneCount < state.totalCount)
      void import('./heap-growth.ts').then(({ slowHeapGrowth }) => slowHeapGrowth())
  }
  const lag = await indexOnce(setup.indexer, lastPass, onProgress, onBackupFailure).finally(progress.clear)
  warnOfSetAside(setup.indexer.dataDir)
  if (lag !== null) warn(LAG_WARNINGS[lag])
  const store = openStore(setup)
  await cleanOldFiles(setup.indexer.dataDir, store, warn)
  return store
}

/** Checks every page of the index and its backup, and recovers from damage that no query has met yet. */
export async function openSoundIndex(setup: Setup): Promise<Store> {
  const store = await updateIndex(setup, 'second')
  if (findCorruption(store) === null && !isBackupDamaged(setup.indexer)) return store
  closeStore(store)
  markSuspect(setup.indexer.dataDir)
  return updateIndex(setup, 'second')
}

/** A relative path becomes a whole one; a name stays. */
export function typedProject(typed: string | undefined): string | undefined {
  return typed !== undefined && /^(?:\.\.?|~)(?:$|[\\/])/.test(typed) ? absolutePath(typed) : typed
}

/** For a command that answers a question. */
export async function prepareQuestion(
  flags: FilterFlags,
  lastPass: Pass,
): Promise<{ context: Context; filter: Filter }> {
  const { agent, automated, branch, pullRequest, machine, person, model, since, until } = flags
  const filter = {
    agent,
    automated,
    branch,
    pullRequest,
    machine,
    person,
    model,
    since,
    until,
    project: typedProject(flags.project),
    repository: typedProject(flags.repository),
  }
  // A mistyped filter is refused before the wait for the index.
  parseFilter(filter, Date.now())
  const setup = await loadSetup(flags)
  const context = openContext(setup, await updateIndex(setup, pullRequest ? 'second' : lastPass))
  warnOfProblems(coverage(context))
  const { projectKeys, machineIds, models, work } = toScope(context, filter)
  if (projectKeys?.length === 0) warn(`No project matches "${filter.project}".`)
  if (work?.projectKeys?.length === 0) warn(`No project matches "${filter.repository}".`)
  if (work?.branches?.length === 0) warn(`No branch matches "${branch}".`)
  if (work?.pullRequests?.length === 0) warn(`No pull request matches "${pullRequest}".`)
  if (machineIds?.length === 0) {
    const wanted = [machine && `is called "${machine}"`, person && `belongs to "${person}"`]
    warn(`No synced machine ${wanted.filter(Boolean).join(' and ')}.`)
  }
  if (models?.length === 0) warn(`No model matches "${model}".`)
  return { context, filter }
}
