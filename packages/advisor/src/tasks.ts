/** The agent's task list, where it keeps one. */
import type { Task } from '@tidemark/transcripts/events'
import { crossBoundary } from './boundaries.ts'
import type { Item } from './fold-input.ts'
import type { TrackedTask, Work } from './work.ts'

const MAX_TASKS = 50
const OPENING_CHARS = 200
const DEBUGGING = /\b(?:debug\w*|fix(?:es|ing)?|investigat\w+|troubleshoot\w*|diagnos\w+)\b/i

export function isAboutDebugging(text: string): boolean {
  return DEBUGGING.test(text.slice(0, OPENING_CHARS))
}

function track(work: Work, id: string, { text, status }: Task, known?: TrackedTask): TrackedTask {
  return {
    id,
    status: status ?? known?.status ?? 'pending',
    isDebugging: text === undefined ? (known?.isDebugging ?? false) : isAboutDebugging(text),
    turnNumber: work.turn.number,
  }
}

/** A new task goes by its call's id until the result gives it one. */
export function applyTasks(work: Work, { kind, callId, detail, atMs }: Item): void {
  const { taskList, task } = detail ?? {}
  if (!taskList && !task) return
  const countDone = (): number => work.tasks.filter(({ status }) => status === 'done').length
  const doneBefore = countDone()
  if (taskList) work.tasks = taskList.map((entry, index) => track(work, String(index), entry))
  else if (task) {
    const id = (kind === 'result' ? callId : (task.taskId ?? callId)) ?? ''
    const known = work.tasks.find((each) => each.id === id)
    work.tasks = [...work.tasks.filter((each) => each !== known), track(work, task.taskId ?? id, task, known)]
  }
  if (countDone() > doneBefore) crossBoundary(work, { kind: 'task' }, atMs)
  work.tasks = work.tasks.slice(-MAX_TASKS)
}

/** Agents leave old lists unfinished, so only what this turn or the last touched belongs to the current feature. */
export function openTasks({ tasks, turn }: Work): TrackedTask[] {
  return tasks.filter(
    ({ status, turnNumber }) =>
      (status === 'pending' || status === 'active') && turnNumber >= turn.number - 1,
  )
}
