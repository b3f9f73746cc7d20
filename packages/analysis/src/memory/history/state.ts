/** How things are run here and what is in hand, read from tool calls and the client's attachments. */
import type { JudgedUse } from '../../outcomes/index.ts'
import type { LaneItem } from '../../sessions/index.ts'
import { likeness, termsOf } from '../prose/terms.ts'
import { type Failure, hasCallFailed } from './failures.ts'
import type { History } from './history.ts'
import { findAnsweredCommands } from './messages.ts'

/** How many entries of each kind the state holds at most, in the order in which they are listed. */
const MAX_COUNTS = { task: 12, plan: 1, procedure: 1, test: 2, build: 1, retry: 3, remote: 3 }

export type StateEntry = {
  kind: keyof typeof MAX_COUNTS
  item: LaneItem
  /** The whole command line, path, name or task. */
  text: string
  /** What a summary would have to hold of it. A later entry with the same gist replaces it. */
  gist: string
  /** For a `retry`, the failed command that it corrected. */
  failure?: Failure
  /** The item that closed a task, or the later run in which a check failed. */
  endedBy?: LaneItem | null
}

/** A longer line is a script, and half a command is another command. */
const MAX_COMMAND_CHARS = 300
const RETRY_CALL_COUNT = 3
const RETRY_LIKENESS = 0.4
const PLAN_FILE = /(?:\/plans?\/[^/]+|(?:^|[/_-])(?:plan|todo)\b[^/]*)\.md$/i
const REMOTE_PROGRAM =
  /^(?:ssh|scp|sftp|rsync|kubectl|helm|aws|gcloud|gsutil|az|psql|mysql|mongosh|redis-cli|terraform|fly|flyctl|heroku|vercel|wrangler|railway|supabase)$/
/** These programs fail for what they are asked about, and not for how they are run. */
const LOOKUP_PROGRAM =
  /^(?:ls|cat|head|tail|wc|grep|rg|find|fd|sed|awk|tree|which|diff|stat|file|test|rm|cp|mv|git|jj)$/

/**
 * Whether a command is worth handing back. One that commits or ships is not, as it could read like permission to do so
 * again.
 */
function isRepeatable(use: JudgedUse): boolean {
  const { call, result, commits, shipments } = use
  return (
    call.tool === 'shell' &&
    (call.text ?? '').length <= MAX_COMMAND_CHARS &&
    (result.status === 'ok' || result.status === null) &&
    !hasCallFailed(use) &&
    commits.length + shipments.length === 0
  )
}

function checkEntries({ uses }: History): StateEntry[] {
  const latest = new Map<string, StateEntry>()
  return uses.flatMap((use) =>
    use.checks.flatMap(({ kind, isPassed, label: gist }) => {
      const earlier = latest.get(gist)
      if (earlier && !isPassed) earlier.endedBy ??= use.result
      if (!isRepeatable(use)) return []
      const entry = { kind, item: use.call, text: use.call.text ?? '', gist }
      latest.set(gist, entry)
      return entry
    }),
  )
}

/** The same program worked with other words, and no file changed in between, so the words made the difference. */
function retryEntries({ uses, failures }: History): StateEntry[] {
  const places = new Map(uses.map((use, place) => [use, place]))
  return failures.flatMap((failure) => {
    const { program } = failure.use.mainCommand ?? {}
    const failedLine = failure.use.call.text ?? ''
    if (!program || LOOKUP_PROGRAM.test(program) || failedLine.length > MAX_COMMAND_CHARS) return []
    const start = (places.get(failure.use) ?? 0) + 1
    for (const use of uses.slice(start, start + RETRY_CALL_COUNT)) {
      const text = use.call.text ?? ''
      if (use.changedPaths.length > 0 || text === failedLine) return []
      // A pipe hides a failure, unless the output shows how a check went.
      const isProven = use.checks.length > 0 || use.mainCommand?.decidesStatus
      const isVariant = likeness(termsOf(text), termsOf(failedLine)) >= RETRY_LIKENESS
      if (isRepeatable(use) && use.result.status === 'ok' && isProven && isVariant)
        return { kind: 'retry' as const, item: use.call, text, gist: text, failure }
    }
    return []
  })
}

function remoteEntries({ uses }: History): StateEntry[] {
  return uses.filter(isRepeatable).flatMap((use) => {
    const command = use.mainCommand
    if (!command?.decidesStatus || use.result.status !== 'ok' || !REMOTE_PROGRAM.test(command.program))
      return []
    const gist = [command.program, ...command.args].join(' ')
    return { kind: 'remote' as const, item: use.call, text: use.call.text ?? '', gist }
  })
}

function planEntries({ uses, items }: History): StateEntry[] {
  const used = uses
    .filter(({ call, result }) => result.status === 'ok' && /^(?:read|edit)$/.test(call.tool ?? ''))
    .map(({ call }) => call)
    .filter(({ path }) => PLAN_FILE.test(path?.replaceAll('\\', '/') ?? ''))
  return [...used, ...items.filter(({ detail }) => detail?.isPlanFile)].flatMap((item) =>
    item.path ? { kind: 'plan' as const, item, text: item.path, gist: item.path.replace(/.*[\\/]/, '') } : [],
  )
}

function procedureEntries({ items }: History): StateEntry[] {
  const commands = findAnsweredCommands(items)
  return items.flatMap((item) => {
    const skill = item.kind === 'call' && item.detail?.uses?.part === 'skills' ? item.detail.uses.name : null
    const text = commands.has(item) ? item.name : skill
    return text ? { kind: 'procedure' as const, item, text, gist: text } : []
  })
}

/** Every entry that the state has held at some time, oldest first. */
export function listStateEntries(history: History): StateEntry[] {
  const tasks = history.tasks.map(
    ({ item, text, closedBy }): StateEntry => ({ kind: 'task', item, text, gist: text, endedBy: closedBy }),
  )
  return [checkEntries, retryEntries, remoteEntries, planEntries, procedureEntries]
    .flatMap((find) => find(history))
    .concat(tasks)
    .sort((a, b) => history.positionOf(a.item) - history.positionOf(b.item))
}

/** The state just before a position among the lane's entries. One call gives at most one entry, tasks aside. */
export function stateAt({ positionOf }: History, entries: StateEntry[], position = Infinity): StateEntry[] {
  const newestFirst = entries.filter(({ item }) => positionOf(item) < position).reverse()
  const state: StateEntry[] = []
  for (const [kind, maxCount] of Object.entries(MAX_COUNTS)) {
    const start = state.length
    for (const entry of newestFirst.filter((each) => each.kind === kind)) {
      const isClosed = kind === 'task' && entry.endedBy && positionOf(entry.endedBy) < position
      const isListed = state.some(({ gist, text }) => gist === entry.gist || text === entry.text)
      if (!isClosed && !isListed) state.splice(start, 0, entry)
      if (state.length - start === maxCount) break
    }
  }
  return state
}
