import type { LaneView } from '@tidemark/contract/pages/session'
import { useIsPrivate } from '../../../privacy/privacy.ts'

export const MAIN_LANE = 'main'

/** Subagents without a label, or with a hidden one, are numbered so that they can be told apart. */
export function useLaneName(lanes: LaneView[]): (lane: string) => string {
  const isPrivate = useIsPrivate()
  const subagents = lanes.filter(({ lane }) => lane !== MAIN_LANE)
  const names = new Map(
    subagents.map(({ lane, label }, index) => [lane, isPrivate || !label ? `Subagent ${index + 1}` : label]),
  )
  return (lane) => (lane === MAIN_LANE ? 'The conversation' : (names.get(lane) ?? 'Subagent'))
}
