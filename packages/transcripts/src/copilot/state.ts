import { findUuid, namesIn, stemOf } from '../paths.ts'
import type { Recent } from '../recent.ts'
import { type Conversation, startConversation } from '../recorder.ts'

export type State = Conversation & {
  model: string | null
  hasUsageRecords: boolean
  /** By lane, while a round runs in the background. */
  startedRounds: Recent<{ atMs: number | null; requestCount: number }>
  /** The lane of each subagent that is running, by the call that started it. */
  taskLanes: Recent<string>
  /** The call that started each command that is still running, by shell id. */
  running: Recent<string>
}

export function startState(path: string): State {
  return {
    ...startConversation(findUuid(namesIn(path).slice(-2).join()) ?? stemOf(path)),
    model: null,
    hasUsageRecords: false,
    startedRounds: [],
    taskLanes: [],
    running: [],
  }
}
