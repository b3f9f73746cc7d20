export {
  mapOwnIds,
  type PulledSession,
  removeMachines,
  removePulled,
  savePulled,
} from './pulled-sessions.ts'
export {
  folderOf,
  isDerivedHere,
  isOpen,
  listChangedHere,
  listLastPushes,
  listMachines,
  loadSyncState,
  type Machine,
  saveMachine,
  saveSyncState,
} from './state.ts'
