/** The agents' task lists, whose tools differ only in the names of their fields. */
import type { Task, TaskStatus } from './events.ts'
import { asObjects, asString, type JsonObject } from './json.ts'

const STATUSES = new Map<unknown, TaskStatus>([
  ['pending', 'pending'],
  ['blocked', 'pending'],
  ['in_progress', 'active'],
  ['completed', 'done'],
  ['cancelled', 'removed'],
  ['deleted', 'removed'],
])
const CHECKBOX = /^\s*[-*] \[([ xX])\] (.+)/

export function toTask(entry: JsonObject): Task {
  return {
    taskId: (typeof entry.taskId === 'number' ? String(entry.taskId) : asString(entry.taskId)) ?? undefined,
    text: asString(entry.content ?? entry.step ?? entry.subject ?? entry.description) ?? undefined,
    status: STATUSES.get(entry.status),
  }
}

function fromChecklist(markdown: string): Task[] {
  return markdown.split('\n').flatMap((line): Task | [] => {
    const [, mark, text] = CHECKBOX.exec(line) ?? []
    return text === undefined ? [] : { text: text.trim(), status: mark === ' ' ? 'pending' : 'done' }
  })
}

/** Undefined for a call that does not write the whole list. */
export function taskListIn(input: JsonObject): Task[] | undefined {
  const list = input.todos ?? input.plan
  if (typeof list === 'string') return fromChecklist(list)
  return Array.isArray(list) ? asObjects(list).map(toTask) : undefined
}
