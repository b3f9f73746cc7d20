/** The advice that the user gets unasked. */
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { type Decision, type DecisionPoint, OVERFLOW_SHARE } from '@tidemark/advisor/decide'
import { writePrivateFile } from '@tidemark/config/write-file'
import type { HookEvent } from '../agent.ts'
import { claim } from '../state/files.ts'
import { addToLog, readLog } from './advice-log.ts'
import { takeNewProblems } from './config-problems.ts'
import { consult } from './consult.ts'
import {
  catchUp,
  folderOf,
  missingTranscript,
  type OpenedSession,
  type SessionRef,
  saveState,
} from './session.ts'
import { suggest } from './suggest.ts'
import { listUnwrittenItems } from './unwritten.ts'
import { type WakePoint, wakePointPath } from './wake-point.ts'

type AdviceEvent = Extract<HookEvent, { type: DecisionPoint }>

const SECOND_LOOK_GROWTH = 1.1

/** With no ceiling ahead, a larger context may yet reveal one. */
function findWakeTokens({ measures: { contextTokens, ceilingTokens }, isNearOverflow }: Decision): number {
  if (contextTokens === null) return 0
  return ceilingTokens === null || isNearOverflow
    ? SECOND_LOOK_GROWTH * contextTokens
    : OVERFLOW_SHARE * ceilingTokens
}

function saveWakePoint({ dataDir, session }: SessionRef, point: WakePoint): void {
  writePrivateFile(wakePointPath(dataDir, session), JSON.stringify(point))
}

async function findAdvice(
  opened: OpenedSession,
  event: AdviceEvent,
  inputsStamp: string,
): Promise<string | null> {
  const followed = catchUp(opened)
  // The client writes the transcript only after the first prompt.
  if (!followed.state && event.type === 'prompt') return null
  if (!followed.state) throw missingTranscript(opened)
  saveState(followed)
  const log = readLog(followed)
  const decision = consult(followed, event.type, listUnwrittenItems(followed, event), log)
  // Parallel calls reach the same decision, and only one of them may say it.
  const advice =
    decision.advice && claim(join(folderOf(followed), `advice-after-${log.at(-1)?.atMs ?? 0}`))
      ? decision.advice
      : null
  if (advice) addToLog(followed, advice)
  const message = advice && (await suggest(followed, decision))
  if (event.type === 'tool')
    saveWakePoint(followed, {
      inputsStamp,
      offset: followed.state.offset,
      wakeAtTokens: findWakeTokens(decision),
    })
  return message
}

/** What to show the user, which is mostly nothing. */
export async function advise(
  opened: OpenedSession,
  event: AdviceEvent,
  inputsStamp: string,
): Promise<string> {
  if (opened.client.messageEvents?.includes(event.type) === false) return ''
  if (!opened.settings.enabled) {
    const offset = statSync(opened.session.transcriptPath, { throwIfNoEntry: false })?.size
    if (event.type === 'tool' && offset !== undefined)
      saveWakePoint(opened, { inputsStamp, offset, wakeAtTokens: Number.MAX_SAFE_INTEGER })
    return ''
  }
  const advice = await findAdvice(opened, event, inputsStamp)
  // A problem is shown only once, and at a resume the client may show nothing.
  const problems = event.type === 'resume' ? [] : takeNewProblems(opened)
  return [...problems, advice ?? []].flat().join('\n')
}
