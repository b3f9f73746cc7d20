import { countOf } from '@tidemark/contract/words/format'
import type { Check } from '@tidemark/hook/install/installer'
import type { Store } from '@tidemark/store/database'
import { listChangedHere, loadSyncState } from '@tidemark/store/team'
import { hasAgreed } from '@tidemark/sync/consent'
import { connect } from '@tidemark/sync/postgres'
import type { SyncSettings } from '@tidemark/sync/settings'

/** It only reads, and leaves the URL out, since that may hold a password. */
export async function checkSync(store: Store, settings: SyncSettings): Promise<Check> {
  let team: Awaited<ReturnType<typeof connect>> | undefined
  try {
    team = await connect(settings.url)
    const machines = countOf((await team.listMachines()).length, 'machine')
    const connected = `Sync: connected as ${team.person}, to a database with ${machines}.`
    if (!team.canWrite) return ['ok', `${connected} This role may only pull.`]
    if (loadSyncState(store) && hasAgreed(store, settings, team)) return ['ok', connected]
    return [
      listChangedHere(store, 0).length > 0 ? 'warn' : 'ok',
      `${connected} This machine sends nothing until you run "tidemark sync" and agree.`,
    ]
  } catch (error) {
    return ['FAIL', `Sync: ${(error as Error).message}`]
  } finally {
    await team?.close()
  }
}
