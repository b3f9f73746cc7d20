import type { Lane } from './session.ts'

export type Segment = {
  firstRequestIndex: number
  requestCount: number
  generation: number
  addedTokens: number
}

/**
 * What entered the context in each segment. The first request after a round holds only the standing config and
 * a retelling of what came before, so it adds nothing; the lane's very first request counts whole.
 */
export function measureSegments({ requests, rounds }: Lane): Segment[] {
  const starts = [0, ...rounds.map(({ requestsBefore }) => requestsBefore)]
  return starts.map((firstRequestIndex, index) => {
    const own = requests.slice(firstRequestIndex, starts[index + 1])
    let addedTokens = 0
    let previous = index === 0 ? 0 : Infinity
    for (const { contextTokens } of own) {
      addedTokens += Math.max(0, contextTokens - previous)
      previous = contextTokens
    }
    return { firstRequestIndex, requestCount: own.length, generation: rounds.length - index, addedTokens }
  })
}

/** The share of everything that entered the lane's context that no round has summarised yet. */
export function verbatimShare(segments: Segment[]): number | null {
  const totalTokens = segments.reduce((sum, { addedTokens }) => sum + addedTokens, 0)
  const hasWholeHistory = (segments[0]?.requestCount ?? 0) > 0
  return hasWholeHistory ? (segments.at(-1)?.addedTokens ?? 0) / totalTokens : null
}
