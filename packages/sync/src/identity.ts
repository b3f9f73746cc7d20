/**
 * Which machine this data folder is. One that was copied or restored, or whose server was, joins as a new machine, so
 * that it never overwrites what it did not write. What both then hold counts once, as any copy does.
 */
import { randomUUID } from 'node:crypto'
import { realpathSync, statSync } from 'node:fs'
import { hostname } from 'node:os'
import type { Store } from '@tidemark/store/database'
import { folderOf, saveMachine } from '@tidemark/store/team'
import { hashKey } from '@tidemark/transcripts'
import type { SyncSettings } from './settings.ts'
import { type Identity, loadState, updateState } from './state.ts'
import type { Machine, Team } from './team.ts'

const MAX_NAME_CHARS = 63

function markFolder(store: Store): string {
  const folder = realpathSync(folderOf(store))
  return `${statSync(folder).ino} ${hashKey(folder)}`
}

const nameNow = ({ machineName }: SyncSettings): string =>
  (machineName ?? hostname().replace(/\..*/, ''))
    .replace(/\p{C}/gu, '')
    .slice(0, MAX_NAME_CHARS)
    .toWellFormed() || 'unnamed'

/** A laptop's host name changes with its network, so it takes another folder as well to make a copy. */
export function loadIdentity(store: Store, settings: SyncSettings): Identity | undefined {
  const { identity } = loadState(store)
  const isCopy = identity?.name !== nameNow(settings) && identity?.folderMark !== markFolder(store)
  return isCopy ? undefined : identity
}

export function nameMachine(store: Store, settings: SyncSettings): string {
  return (settings.machineName === undefined && loadIdentity(store, settings)?.name) || nameNow(settings)
}

/** Drops the identity unless the server's machine is as this data folder left it. */
export function checkIdentity(
  store: Store,
  settings: SyncSettings,
  team: Team,
  machines: Machine[],
): Identity | undefined {
  const identity = loadIdentity(store, settings)
  const machine = machines.find(({ id, person }) => id === identity?.id && person === team.person)
  if (identity && machine?.token === identity.token) return identity
  if (identity && machine && machine.token === identity.nextToken)
    return confirmPush(store, identity, machine.token)
  if (loadState(store).identity) updateState(store, { identity: undefined, pushed: undefined })
  return undefined
}

export function confirmPush(store: Store, identity: Identity, token: string): Identity {
  const advanced = { ...identity, token, nextToken: undefined }
  updateState(store, { identity: advanced })
  return advanced
}

/** Adds this machine to the team, or gives it the name that the config now has. */
export async function join(store: Store, settings: SyncSettings, team: Team): Promise<Identity> {
  const [known, name] = [loadState(store).identity, nameMachine(store, settings)]
  if (known?.name === name) return known
  const identity = {
    id: randomUUID(),
    token: randomUUID(),
    ...known,
    name,
    folderMark: markFolder(store),
  }
  if (known) await team.renameMachine(identity.id, name)
  else {
    // First, or a kill would leave a machine that nothing ever writes as.
    updateState(store, { identity })
    await team.addMachine(identity)
  }
  updateState(store, { identity })
  const machine = (await team.listMachines()).find(({ id }) => id === identity.id)
  if (machine) saveMachine(store, { ...machine, isOwn: true, pulledRevision: 0 })
  return identity
}
