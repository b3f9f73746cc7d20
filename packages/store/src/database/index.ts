export { bulk, perStore } from './bulk.ts'
export * from './connection.ts'
export {
  explainFailure,
  findCorruption,
  isCheckDue,
  isDamage,
  isOutOfRoom,
  isStorageFailure,
  isSuspect,
  markChecked,
  markSuspect,
  noteFailure,
  readStored,
  unlessDamaged,
} from './damage.ts'
export { indexPath, listOwnNames, prepareDataDir, type StoreLocation } from './data-dir.ts'
export { MASKING_VERSION, readFileHeader, readHeader, writeHeader } from './header.ts'
export { askForLock, isLockWanted, type Lock, tryLock } from './lock.ts'
export { latestSchema, migrate, readSchema, UnknownIndex } from './migrations.ts'
export { dataVersion, openForReading, reopenIfReplaced } from './open.ts'
export { idOf, idRange, isOwnedBy, ownerOf, positionOf, rowId } from './row-ids.ts'
export { historyColumns, historyTables, listTables, tablesOf, validJsonCondition } from './tables.ts'
export { upsert } from './upsert.ts'
