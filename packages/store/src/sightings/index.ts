export {
  type FileRow,
  type FolderRow,
  loadFile,
  loadFileStates,
  loadFolders,
  markGone,
  noteSessionError,
  replaceFolders,
  retryFailedFiles,
} from './files.ts'
export { queryFolderClues, saveCheckout } from './folder-clues.ts'
export { findSession, type LoadedSession, loadFamily } from './load-session.ts'
export { hashSharedKeys, type PackedRequests, packRows, unpackItems, unpackRequests } from './packed-rows.ts'
export { savePlanReading } from './plan-readings.ts'
export { isPulledPath, loadPulledRow, packItemKeys, PULLED_PREFIX } from './pulled.ts'
export { addHolder } from './request-holders.ts'
export {
  type FileReading,
  type SessionReading,
  saveReadings,
  saveTranscript,
  touchSession,
} from './save-reading.ts'
export { applyNewHints, findFallbackTitle, type TitleHint } from './titles.ts'
export { insertRows, loadItemBatches, loadRecordKeys, loadRows, removeRows } from './transcript-rows.ts'
