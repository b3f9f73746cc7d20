import type { ContextSource } from '@tidemark/contract/pages/enums'
import type { LaneWindow } from '@tidemark/contract/pages/window'

/** By request: the source's own tokens, and the height of the stack up to its upper edge. */
export type Band = { source: ContextSource; tokens: number[]; tops: number[] }

/** From the top of the stack down, so that each band can be painted from zero over the one before. */
export function stackSources(sources: LaneWindow['sources']): Band[] {
  let below: number[] = []
  return sources
    .map(({ source, tokens }) => {
      const tops = tokens.map((count, index) => count + (below[index] ?? 0))
      below = tops
      return { source, tokens, tops }
    })
    .reverse()
}
