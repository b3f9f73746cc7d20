/** The entries of the agent's task list. */
import type { Task } from '@tidemark/transcripts/events'
import type { LaneItem } from '../../sessions/index.ts'
import { MAX_PASSAGE_CHARS, plain, shorten } from '../prose/passages.ts'

/** `repeats` are the later lists that still had it open. */
export type TrackedTask = { item: LaneItem; text: string; repeats: LaneItem[]; closedBy: LaneItem | null }

const isOpen = ({ status }: Task): boolean => status !== 'done' && status !== 'removed'

/** A task is closed when it is done, removed, or left out of a new list. */
export function trackTasks(items: LaneItem[]): TrackedTask[] {
  const tasks: TrackedTask[] = []
  const add = (item: LaneItem, said: string): TrackedTask => {
    const task = { item, text: shorten(plain(said), MAX_PASSAGE_CHARS), repeats: [], closedBy: null }
    tasks.push(task)
    return task
  }
  let listed = new Map<string, TrackedTask>()
  const byCall = new Map<number | null, TrackedTask>()
  const byId = new Map<string, TrackedTask>()

  for (const item of items) {
    const { taskList, task: change } = item.detail ?? {}
    if (taskList) {
      const texts = new Set(taskList.filter(isOpen).flatMap(({ text }) => text ?? []))
      for (const [text, task] of listed) {
        if (texts.has(text)) task.repeats.push(item)
        else task.closedBy = item
      }
      listed = new Map(Array.from(texts, (text) => [text, listed.get(text) ?? add(item, text)]))
    } else if (change?.taskId !== undefined) {
      const task = item.kind === 'result' ? byCall.get(item.callKey) : byId.get(change.taskId)
      if (task) byId.set(change.taskId, task)
      if (task && change.status) task.closedBy = isOpen(change) ? null : (task.closedBy ?? item)
    } else if (change?.text) byCall.set(item.callKey, add(item, change.text))
  }
  return tasks
}
