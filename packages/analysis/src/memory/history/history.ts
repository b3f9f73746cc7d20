/** What a lane's transcript shows by itself, with no reading of prose. The note and the facts both start from it. */
import { type JudgedUse, judgeLane, type UserCommands } from '../../outcomes/index.ts'
import type { Lane, LaneItem, Round } from '../../sessions/index.ts'
import { resolvePath } from '../../text/shell/index.ts'
import { type Failure, findFailures } from './failures.ts'
import { listUserMessages, type UserMessage } from './messages.ts'
import { type TrackedTask, trackTasks } from './tasks.ts'

export type History = {
  lane: Lane
  /** The session's folder, with forward slashes. */
  folder: string
  items: LaneItem[]
  messages: UserMessage[]
  uses: JudgedUse[]
  failures: Failure[]
  tasks: TrackedTask[]
  /** Among the lane's entries. */
  positionOf: (entry: LaneItem | Round) => number
}

export function readHistory(lane: Lane, cwd: string | null, userCommands: UserCommands): History {
  const positions = new Map(lane.entries.map((entry, position) => [entry, position]))
  const folder = resolvePath('.', cwd ?? '.')
  const items = lane.entries.filter((entry) => entry.type === 'item')
  const uses = judgeLane(lane, folder, userCommands)
  return {
    lane,
    folder,
    items,
    messages: listUserMessages(items),
    uses,
    failures: findFailures(uses),
    tasks: trackTasks(items),
    positionOf: (entry) => positions.get(entry) ?? 0,
  }
}
