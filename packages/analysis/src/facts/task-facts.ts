/** The entries of the agent's task list. */
import type { Task } from '@tidemark/transcripts/events'
import type { LaneItem } from '../sessions/index.ts'
import { draftFact } from './draft.ts'
import type { Fact } from './ledger.ts'
import { MAX_PASSAGE_CHARS, plain, shorten } from './passages.ts'

const isOpen = ({ status }: Task): boolean => status !== 'done' && status !== 'removed'

/** A task is settled when it is done, removed, or left out of a new list. */
export function taskFacts(items: LaneItem[]): Fact[] {
  const facts: Fact[] = []
  const add = (item: LaneItem, said: string): Fact => {
    const text = shorten(plain(said), MAX_PASSAGE_CHARS)
    const fact = draftFact(item, { kind: 'task', text, source: 'tool', importance: 0.85 })
    facts.push(fact)
    return fact
  }
  let listed = new Map<string, Fact>()
  const byCall = new Map<number | null, Fact>()
  const byId = new Map<string, Fact>()

  for (const item of items) {
    const { taskList, task } = item.detail ?? {}
    if (taskList) {
      const texts = new Set(taskList.filter(isOpen).flatMap(({ text }) => text ?? []))
      for (const [text, fact] of listed) {
        if (texts.has(text)) fact.repeats.push(item)
        else fact.settledBy = item
      }
      listed = new Map(Array.from(texts, (text) => [text, listed.get(text) ?? add(item, text)]))
    } else if (task?.taskId !== undefined) {
      const fact = item.kind === 'result' ? byCall.get(item.callKey) : byId.get(task.taskId)
      if (fact) byId.set(task.taskId, fact)
      if (fact && task.status) fact.settledBy = isOpen(task) ? null : item
    } else if (task?.text) byCall.set(item.callKey, add(item, task.text))
  }
  return facts
}
