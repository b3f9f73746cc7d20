/** A call is counted when it is made, and judged when its result comes. */

import { isProjectFile, judgeCommand } from '@tidemark/analysis/outcomes'
import { excerptShellOutput } from '@tidemark/analysis/text/excerpts'
import type { ToolKind } from '@tidemark/transcripts/events'
import { crossBoundary, startSkill } from './boundaries.ts'
import type { FoldContext, Item } from './fold-input.ts'
import { followOperation } from './operations.ts'
import { applyTasks } from './tasks.ts'
import type { OpenCall, Totals, Work } from './work.ts'

const WEIGHT_TENTHS: Partial<Record<ToolKind, number>> = {
  edit: 10,
  shell: 10,
  todo: 10,
  read: 5,
  web: 5,
  search: 3,
}
const TOTALS: Partial<Record<ToolKind, keyof Totals>> = {
  edit: 'edits',
  shell: 'commands',
  read: 'reads',
  web: 'reads',
  search: 'searches',
}
const CALLS_REMEMBERED = 50
const RECENT_CALL_COUNT = 10
const MAX_COMMAND_CHARS = 20_000

function count({ segment, turn }: Work, tool: ToolKind): void {
  const total = TOTALS[tool]
  if (total) segment.totals[total]++
  segment.countTenths += WEIGHT_TENTHS[tool] ?? 0
  segment.callCount++
  segment.editRun = tool === 'edit' ? segment.editRun + 1 : 0
  segment.investigationRun = tool === 'read' || tool === 'search' ? segment.investigationRun + 1 : 0
  turn.callCount++
}

export function applyCall(work: Work, call: Item, { settings }: FoldContext): void {
  const { callId, tool, name, text, path, locator, detail } = call
  if (callId !== null && work.seenCallIds.includes(callId)) return
  count(work, tool ?? 'other')
  // The user's own shell command opens no turn.
  if (!detail?.isByUser) work.turn.reply = null
  applyTasks(work, call)
  if (detail?.uses?.part === 'skills') startSkill(work, detail.uses.name)
  if (detail?.plan) crossBoundary(work, { kind: 'plan' }, call.atMs)
  if (callId === null) return

  const fired = settings.customBoundaries.filter(
    ({ trigger, matches }) => trigger.toLowerCase() === name?.toLowerCase() && matches(text || (path ?? '')),
  )
  const command = tool === 'shell' ? text.slice(0, MAX_COMMAND_CHARS) : ''
  work.openCalls.push({
    callId,
    tool,
    command,
    locator,
    path,
    boundaries: fired.map((boundary) => boundary.name),
  })
  work.seenCallIds.push(callId)
  if (work.openCalls.length > CALLS_REMEMBERED) work.openCalls.shift()
  if (work.seenCallIds.length > CALLS_REMEMBERED) work.seenCallIds.shift()
}

function noteChange(work: Work, atMs: number | null): void {
  const { segment, turn } = work
  work.hasUncommittedChanges = true
  work.lastEditAtMs = atMs ?? work.lastAtMs
  turn.hasChanged = true
  turn.hasPassed = false
  turn.boundaries = []
  segment.retryAtCall ??= segment.commandFailedAtCall
}

function endTrouble({ segment }: Work): void {
  segment.errorAtCall = null
  segment.retryAtCall = null
  segment.commandFailedAtCall = null
}

/** Returns whether a test or build failed, which a pipe can hide from the exit status. */
function applyShell(
  work: Work,
  { command }: OpenCall,
  result: Item,
  { settings, cwd }: FoldContext,
): boolean {
  const { status, detail, atMs } = result
  const excerpt = excerptShellOutput(result.text, status === 'error')
  const verdict = judgeCommand({ command, excerpt, status, detail }, settings.userCommands, [cwd ?? '.'])
  if (verdict.changedPaths.length > 0) noteChange(work, atMs)
  followOperation(work.segment, command, status, settings.userCommands)

  const hasFailedCheck = verdict.checks.some(({ isPassed }) => !isPassed)
  const tests = verdict.checks.filter(({ kind }) => kind === 'test')
  if (tests.length > 0) work.hasFailingTests = tests.some(({ isPassed }) => !isPassed)
  if (hasFailedCheck) {
    work.turn.hasPassed = false
    work.turn.boundaries = []
  } else if (verdict.checks.length > 0 && !work.hasFailingTests) {
    endTrouble(work)
    work.turn.hasPassed = true
    if (verdict.checks.some(({ kind }) => kind === 'build')) crossBoundary(work, { kind: 'build' }, atMs)
  }
  if (verdict.commits.length > 0) {
    endTrouble(work)
    Object.assign(work, { hasUncommittedChanges: false, hasFailingTests: false, lastEditAtMs: null })
    work.segment.operation = null
    crossBoundary(work, { kind: 'commit' }, atMs)
  }
  return hasFailedCheck && verdict.commits.length === 0
}

export function applyResult(work: Work, result: Item, context: FoldContext): void {
  const call = work.openCalls.find(({ callId }) => callId === result.callId)
  if (!call) return
  work.openCalls = work.openCalls.filter((open) => open !== call)
  const { status, atMs } = result
  if (status === 'refused' || status === 'cancelled') return

  const { segment } = work
  const hasFailed = (call.tool === 'shell' && applyShell(work, call, result, context)) || status === 'error'
  if (call.tool === 'edit' && !hasFailed && isProjectFile(call.path ?? '.', [context.cwd ?? '.']))
    noteChange(work, atMs)
  if (call.tool === 'todo') applyTasks(work, result)
  segment.recentFailures = [...segment.recentFailures, hasFailed].slice(-RECENT_CALL_COUNT)
  if (hasFailed) segment.errorAtCall = segment.callCount
  if (call.tool === 'shell') {
    // The retry that works ends the cycle; one that fails prolongs it.
    segment.retryAtCall = hasFailed && segment.retryAtCall !== null ? segment.callCount : null
    segment.commandFailedAtCall = hasFailed ? segment.callCount : null
  }
  for (const { name, isSuccessRequired } of context.settings.customBoundaries)
    if (call.boundaries.includes(name) && !(isSuccessRequired && (hasFailed || status === 'started')))
      crossBoundary(work, { kind: 'custom', name }, atMs)
}
