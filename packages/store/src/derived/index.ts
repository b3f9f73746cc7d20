export { clearDerived } from './clear.ts'
export { findDirtySessions, type Pass, saveCounts, saveOutcome, stampSession } from './passes.ts'
export { catchUp, type Held, latestRevision, noteDerived, sessionState } from './revisions.ts'
export { saveFacts } from './save-facts.ts'
