import { medianOf } from '@tidemark/analysis/lists'
import type { ComparedSession } from './sample.ts'

/** Of whole sessions. One whose cost lacks a part stays out, as it would pull the median down. */
export function findMedianUsd(sessions: ComparedSession[]): number | null {
  return medianOf(sessions.map(({ costUsd, isCostPartial }) => (isCostPartial ? null : costUsd)))
}
