export { clearDerived } from './clear.ts'
export { hasLocalDays, startOfDay } from './daily-usage.ts'
export { findDirtySessions, type Pass, type SessionRef, stampSession } from './passes.ts'
export { agentState, latestRevision, noteDerived, sessionState } from './revisions.ts'
export {
  isPricedWith,
  type PricedStore,
  priceSum,
  saveCounts,
  saveCut,
  saveOutcome,
  saveRebuilds,
  saveRounds,
  updatePrices,
} from './save-counts.ts'
export { saveFacts } from './save-facts.ts'
