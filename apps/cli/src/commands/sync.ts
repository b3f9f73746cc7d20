import { type Exchange, indexWith } from '@tidemark/indexer/index-once'
import { BadQuery } from '@tidemark/reports/errors'
import type { Store } from '@tidemark/store/database'
import { explainBackupFailure, OutOfStep } from '@tidemark/store/upkeep'
import { agree, hasAgreed, leave, preview } from '@tidemark/sync/consent'
import { type Erased, passOnForgetting } from '@tidemark/sync/forgetting'
import { nameMachine } from '@tidemark/sync/identity'
import { listUnmatched } from '@tidemark/sync/repositories'
import { connect, initSchema } from '@tidemark/sync/postgres'
import { type Pulled, pull } from '@tidemark/sync/pull'
import { push } from '@tidemark/sync/push'
import type { SyncSettings } from '@tidemark/sync/settings'
import type { Team } from '@tidemark/sync/team'
import { describeLeftOut } from '@tidemark/sync/words'
import { slowHeapGrowth } from '../heap-growth.ts'
import { loadSetup, type Setup, type SharedFlags } from '../setup.ts'
import { confirm } from '../terminal/confirm.ts'
import { print, tell, warn } from '../terminal/output.ts'
import { progressLine } from '../terminal/progress.ts'
import { describePreview, describeSync } from '../terminal/sync.ts'

type SyncFlags = SharedFlags & { dryRun?: true; yes?: true }

const nothing = async (): Promise<void> => {}

function requireSettings({ indexer, configPath }: Setup): SyncSettings {
  if (indexer.sync) return indexer.sync
  throw new BadQuery(
    indexer.isTemporary
      ? '--source alone uses a temporary index, which cannot sync. Leave it out, or add --data-dir.'
      : `No database is named. Set TIDEMARK_SYNC_URL, or "sync": { "url": … } in ${configPath}.`,
  )
}

async function indexAround(
  { indexer }: Setup,
  exchange: (progress: ReturnType<typeof progressLine>) => Exchange,
): Promise<void> {
  slowHeapGrowth()
  const progress = progressLine()
  const failure = await indexWith(exchange(progress), indexer, progress.show).finally(progress.clear)
  // The next process to open the index mends a backup that is out of step.
  if (failure !== null && !(failure instanceof OutOfStep)) warn(explainBackupFailure(indexer, failure))
}

function warnOfUnmatched(store: Store, settings: SyncSettings): void {
  for (const entry of listUnmatched(store, settings))
    warn(`"${entry}" in sync.exclude fits no session so far.`)
}

async function mayPush(store: Store, settings: SyncSettings, team: Team, flags: SyncFlags): Promise<boolean> {
  if (hasAgreed(store, settings, team)) return true
  const shown = preview(store, settings)
  // With nothing to send, a push can only take back what has since been left out.
  if (shown.sessionCount === 0 && !flags.yes) return true
  tell(describePreview(shown, nameMachine(store, settings), team.person))
  tell(
    'Everyone in this database can read what is sent, and later sessions follow without asking. --dry-run prints every byte.\n',
  )
  if (!flags.yes && !(await confirm('Send them?'))) {
    process.exitCode = 1
    tell('Nothing was sent.')
    return false
  }
  agree(store, settings, team)
  return true
}

function printOutgoing(setup: Setup, settings: SyncSettings): Promise<void> {
  return indexAround(setup, (progress) => ({
    before: nothing,
    async after(store) {
      progress.clear()
      warnOfUnmatched(store, settings)
      tell(describePreview(preview(store, settings, print), nameMachine(store, settings)))
    },
  }))
}

export async function runSync(flags: SyncFlags): Promise<void> {
  const setup = await loadSetup(flags)
  const settings = requireSettings(setup)
  if (flags.dryRun) return printOutgoing(setup, settings)
  const team = await connect(settings.url)
  let erased: Erased
  let pulled: Pulled
  // Pulling comes first, so that a fork whose parent is elsewhere is sent as a fork.
  await indexAround(setup, (progress) => ({
    async before(store) {
      pulled = await pull(store, settings, team, ({ sessionCount }) =>
        progress.show({ phase: 'pulling', doneCount: sessionCount, totalCount: 0 }),
      )
      erased = await passOnForgetting(store, team)
    },
    async after(store) {
      progress.clear()
      warnOfUnmatched(store, settings)
      const isPushing = team.canWrite && (await mayPush(store, settings, team, flags))
      const pushed = isPushing ? await push(store, settings, team) : null
      const leftOut = describeLeftOut(pulled, erased, pushed)
      if (leftOut) warn(leftOut)
      const readOnly = team.canWrite ? '' : ` The role ${team.person} may only pull.`
      print(describeSync(pulled, pushed, erased.erasedCount) + readOnly)
    },
  })).finally(() => team.close())
}

/** Commander hands a command's flags on to its subcommands. */
function refuseDryRun({ dryRun }: SyncFlags): void {
  if (dryRun) throw new BadQuery('Only "tidemark sync" itself has --dry-run.')
}

export async function runSyncInit(flags: SyncFlags): Promise<void> {
  refuseDryRun(flags)
  print((await initSchema(requireSettings(await loadSetup(flags)).url)).join('\n'))
}

export async function runSyncLeave(flags: SyncFlags): Promise<void> {
  refuseDryRun(flags)
  const setup = await loadSetup(flags)
  if (setup.indexer.sync)
    throw new BadQuery(
      `They would be pulled again. First unset TIDEMARK_SYNC_URL, and take sync.url out of ${setup.configPath}.`,
    )
  await indexAround(setup, () => ({ before: async (store) => leave(store), after: nothing }))
  print("This index now holds only this machine's sessions. What it has sent stays in the database.")
}
