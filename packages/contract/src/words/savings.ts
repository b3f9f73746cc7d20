import { formatShare } from './format.ts'

export const MIN_SHARE_OF_SPEND = 0.02
export const LEAST_SAVING = `${formatShare(MIN_SHARE_OF_SPEND)} of your spend`
