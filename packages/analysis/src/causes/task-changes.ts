/** Prompts that begin a task unrelated to the finished one before it. */
import { countAtMost } from '../lists.ts'
import type { LaneItem } from '../sessions/index.ts'
import { fileName, namesIn } from './case.ts'
import { announcesNewTask, standsAlone, topicsOf } from './prompt-cues.ts'
import type { SegmentItems } from './segments.ts'

const MIN_TASK_REQUESTS = 5
const MIN_TASK_FILES = 2
/** Two tasks may both touch a changelog or a manifest. */
const MAX_SHARED_FILE_SHARE = 0.1
/** More shared files are allowed when the user says that the task is new. */
const MAX_ANNOUNCED_SHARE = 0.5
/** Without a commit or a word from the user, only a long pause shows that a task was over. */
const PAUSE_MS = 3_600_000
/** After a commit, "push it" leaves the task finished, and a longer prompt takes it up again. */
const SHORT_PROMPT_CHARS = 30

/** `openedCount` is how many files the tasks before it had used. */
type Task = {
  requestIndex: number
  openedCount: number
  state: 'unchanged' | 'changed' | 'committed'
  topics: Set<string>
}
type Span = { first: number; last: number }

/** The positions of the first item that used each file, and of the last that used or named it. `first` only rises. */
function findSpans({ items, uses }: SegmentItems): Span[] {
  const spans = new Map<string, Span>()
  // Many files share a name such as index.ts. A mention means the one that was used last.
  const latestByName = new Map<string, Span>()
  let useIndex = 0
  for (const [position, item] of items.entries()) {
    const isNotice = item.kind === 'file-change'
    for (let use = uses[useIndex]; use?.item === item; use = uses[++useIndex]) {
      if (isNotice) continue
      const span = spans.get(use.path) ?? { first: position, last: position }
      span.last = position
      spans.set(use.path, span)
      latestByName.set(fileName(use.path), span)
    }
    for (const name of isNotice ? [] : namesIn(item)) {
      const span = latestByName.get(name)
      if (span) span.last = position
    }
  }
  return [...spans.values()]
}

function leavesTask(task: Task, closingReply: LaneItem, { text, atMs }: LaneItem): boolean {
  if (text === null) return false
  const pauseMs = atMs === null || closingReply.atMs === null ? 0 : atMs - closingReply.atMs
  const isFinished = task.state === 'committed' || (task.state === 'changed' && pauseMs >= PAUSE_MS)
  return announcesNewTask(text) || (isFinished && standsAlone(text, task.topics))
}

/** `commits` holds the calls that made a commit. */
export function findTaskChanges(segment: SegmentItems, commits: ReadonlySet<LaneItem>): LaneItem[] {
  const { items, uses, endRequestIndex } = segment
  const spans = findSpans(segment)
  const firsts = spans.map(({ first }) => first)
  const lasts = spans.map(({ last }) => last).sort((a, b) => a - b)
  const edits = new Set(
    uses.flatMap(({ kind, item }) => (kind === 'edit' && item.kind === 'call' ? item : [])),
  )
  const begin = (requestIndex: number, openedCount: number): Task => ({
    requestIndex,
    openedCount,
    state: 'unchanged',
    topics: new Set(),
  })
  let task = begin(segment.firstRequestIndex, 0)
  let closingReply: LaneItem | null = null

  const movesToOtherFiles = (position: number, { requestsBefore: requestIndex, text }: LaneItem): boolean => {
    const maxShare = announcesNewTask(text ?? '') ? MAX_ANNOUNCED_SHARE : MAX_SHARED_FILE_SHARE
    const openedCount = countAtMost(firsts, position - 1)
    const fileCount = Math.min(openedCount - task.openedCount, spans.length - openedCount)
    const sharedCount = openedCount - countAtMost(lasts, position - 1)
    const requestCount = Math.min(requestIndex - task.requestIndex, endRequestIndex - requestIndex)
    return (
      requestCount >= MIN_TASK_REQUESTS && fileCount >= MIN_TASK_FILES && sharedCount <= fileCount * maxShare
    )
  }

  const changes: LaneItem[] = []
  for (const [position, item] of items.entries()) {
    if (item.kind === 'call') closingReply = null
    if (item.kind === 'reply') closingReply = item
    if (edits.has(item) || commits.has(item)) task.state = commits.has(item) ? 'committed' : 'changed'
    if (
      item.kind === 'prompt' &&
      closingReply &&
      movesToOtherFiles(position, item) &&
      leavesTask(task, closingReply, item)
    ) {
      changes.push(item)
      task = begin(item.requestsBefore, countAtMost(firsts, position - 1))
    }
    if (item.kind === 'prompt' && item.chars > SHORT_PROMPT_CHARS && task.state === 'committed')
      task.state = 'changed'
    if (item.kind === 'prompt' || item.kind === 'reply')
      for (const topic of topicsOf(item.text)) task.topics.add(topic)
  }
  return changes
}
