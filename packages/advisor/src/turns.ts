/** Most models keep no task list, so finished tasks and new ones are also told from turns and prompts. */
import { announcesNewTask, standsAlone, topicsOf } from '@tidemark/analysis/causes'
import { findClaim } from '@tidemark/analysis/outcomes'
import type { AdvisorSettings } from '@tidemark/config/advisor/settings'
import { bareName, crossBoundary, skillBoundary, startSkill } from './boundaries.ts'
import type { FoldContext, Item } from './fold-input.ts'
import { isAboutDebugging, openTasks } from './tasks.ts'
import { type Boundary, startTurn, type Work } from './work.ts'

const TOPICS_KEPT = 100
const TEXT_CHARS = 2000
/** A turn with fewer calls and no change is an exchange, not a task. */
const MIN_TASK_CALLS = 3
const OWN_COMMAND = 'strategic-compact'

/** The agent has spoken last. */
export function isBetweenTurns({ turn }: Work): boolean {
  return turn.reply !== null
}

/** Whether the turn shows a result, rather than only having stopped. */
export function hasDelivered({ turn }: Work): boolean {
  return turn.hasChanged || turn.hasPassed || turn.reply === 'claim' || turn.boundaries.length > 0
}

function hasFinishedTask(work: Work): boolean {
  const { turn, hasFailingTests } = work
  const hasWorked = turn.hasChanged || turn.hasPassed || turn.callCount >= MIN_TASK_CALLS
  return hasWorked && !hasFailingTests && openTasks(work).length === 0
}

/** The boundaries that the turn would add by ending here. */
export function closingBoundaries(work: Work, settings: AdvisorSettings): Boundary[] {
  const ofSkills = work.turn.skills.flatMap((name) => skillBoundary(name, settings) ?? [])
  const isNewlyFinished = hasFinishedTask(work) && !work.turn.boundaries.some(({ kind }) => kind === 'task')
  return isNewlyFinished ? [...ofSkills, { kind: 'task' }] : ofSkills
}

/** Returns whether the turn that ends left a task complete. */
function nextTurn(work: Work, settings: AdvisorSettings): boolean {
  const isEnded = isBetweenTurns(work)
  if (isEnded) for (const boundary of closingBoundaries(work, settings)) crossBoundary(work, boundary, null)
  const isComplete = isEnded && work.turn.boundaries.length > 0 && openTasks(work).length === 0
  work.turn = startTurn(work.turn.number + 1)
  work.segment.investigationRun = 0
  work.segment.editRun = 0
  return isComplete
}

export function applyPrompt(work: Work, { text, atMs }: Item, { settings }: FoldContext): void {
  const opening = text.slice(0, TEXT_CHARS)
  // With no reply since, the user is steering a turn, or this is the hook's prompt arriving in the transcript.
  if (isBetweenTurns(work)) {
    const isNew = announcesNewTask(opening) || standsAlone(opening, new Set(work.topics))
    if (nextTurn(work, settings) && isNew) crossBoundary(work, { kind: 'feature' }, atMs)
    if (announcesNewTask(opening)) work.hasFailingTests = false
  }
  work.turn.isAboutDebugging ||= isAboutDebugging(opening)
  work.topics = [...new Set([...topicsOf(opening), ...work.topics])].slice(0, TOPICS_KEPT)
}

export function applyCommand(work: Work, { name }: Item, { settings }: FoldContext): void {
  if (name === null) return
  if (isBetweenTurns(work)) nextTurn(work, settings)
  if (bareName(name) !== OWN_COMMAND) startSkill(work, name)
}

export function applyReply({ turn }: Work, { text }: Item): void {
  turn.reply = findClaim(text.slice(0, TEXT_CHARS)) === null ? 'plain' : 'claim'
}
