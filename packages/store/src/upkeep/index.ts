export { dropForgotten } from './drop-forgotten.ts'
export { explainBackupFailure, isBackupBehind, isBackupDamaged, OutOfStep } from './running-backup.ts'
export { listBackups } from './backups.ts'
export {
  listAsForgotten,
  purgeIndex,
  findRelatives,
  forget,
  forgottenListOf,
  isForgottenFile,
  purgeCopies,
} from './forget.ts'
export { ForgottenList, type SessionName } from './forgotten-list.ts'
export { openForIndexing, openForWriting } from './open-writer.ts'
export { listTranscripts } from './purge.ts'
export { listSetAside } from './set-aside.ts'
export { hasUnsettledStretches, settleStretches } from './settle-stretches.ts'
