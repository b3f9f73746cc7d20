export { bulk, perStore } from './bulk.ts'
export { connect, FILE_ENDINGS, removeDatabase, type Store, withConnection } from './connection.ts'
export {
  clearSuspicion,
  explainFailure,
  findCorruption,
  isDamage,
  isOutOfRoom,
  isStorageFailure,
  isSuspect,
  markSuspect,
  noteFailure,
  readStored,
  unlessDamaged,
} from './damage.ts'
export { indexPath, lockPath, namesIn, prepareDataDir, type StoreLocation } from './data-dir.ts'
export {
  MASKING_VERSION,
  maskingOf,
  purgeRevisionOf,
  readStamps,
  setMasking,
  setPurgeRevision,
} from './header-stamps.ts'
export { jsonObject, jsonRows, shareTexts } from './json-rows.ts'
export { askForLock, isLockWanted, type Lock, tryLock } from './lock.ts'
export { countApplied, countKnown, migrate, UnknownIndex } from './migrations.ts'
export { closeStore, dataVersion, inTransaction, openForReading, reopenIfReplaced } from './open.ts'
export { idOf, idRange, isOwnedBy, ownerOf, positionOf, rowId } from './row-ids.ts'
export { columnsOf, historyTables, isLegible, tablesOf } from './tables.ts'
export { upsert } from './upsert.ts'
