import type { Sparkline } from '@tidemark/contract/pages/sessions'
import type { Lane } from '../sessions/index.ts'

const BUCKET_COUNT = 32

/** Keeps each bucket's highest point, both ends, and both sides of every round. */
export function drawSparkline(lane: Lane | undefined): Sparkline {
  const contexts = lane?.requests.map(({ contextTokens }) => contextTokens) ?? []
  const rounds = lane?.rounds.map(({ requestsBefore, trigger }) => ({ requestsBefore, trigger })) ?? []
  const peaks = new Map<number, number>()
  contexts.forEach((contextTokens, index) => {
    const bucket = Math.floor((index * BUCKET_COUNT) / contexts.length)
    if (contextTokens >= (contexts[peaks.get(bucket) ?? index] ?? 0)) peaks.set(bucket, index)
  })
  const roundSides = rounds.flatMap(({ requestsBefore }) => [requestsBefore - 1, requestsBefore])
  const kept = new Set([0, contexts.length - 1, ...peaks.values(), ...roundSides])
  return {
    points: contexts.flatMap((contextTokens, index) => (kept.has(index) ? [[index, contextTokens]] : [])),
    rounds,
  }
}
