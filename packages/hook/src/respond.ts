/** What the hook does at each moment. */
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { type Moment as AdviceMoment, type Decision, OVERFLOW_SHARE } from '@tidemark/advisor/decide'
import { escapeControls } from '@tidemark/contract/words/controls'
import type { HookCall, HookReply, Moment } from '@tidemark/transcripts/claude-code/hook-call'
import type { ItemEvent } from '@tidemark/transcripts/events'
import { startDailyIndex } from './daily-index.ts'
import { logFault } from './faults.ts'
import { claim, sessionFolder } from './files.ts'
import { asForModel } from './for-model.ts'
import { isForgotten, removeOldFiles } from './forget.ts'
import { keepAgentPart, noteClear, startAfterClear, stopAwaitingHandoff } from './fresh-start.ts'
import { postLookout, stampOf } from './lookout.ts'
import { markPinsHanded, takePinChanges, writeAllPins } from './pins.ts'
import { takeNewProblems } from './problems.ts'
import { steerSummary, writeNote } from './rounds.ts'
import { answerSlashCommand } from './slash-command.ts'
import { suggest } from './suggest.ts'
import {
  addNote,
  announceRound,
  catchUp,
  consult,
  loadSetting,
  readNotes,
  type Setting,
  saveState,
  type Watch,
} from './watch.ts'

const COMMAND = /^\/(?:tidemark:)?strategic-compact(?:\s|$)/
const FORGOTTEN = 'The advisor is off here, since you had Tidemark forget this session or its project.'
const NEW_CONTEXTS: Moment['type'][] = ['start', 'after-clear', 'after-round']
const SECOND_LOOK_GROWTH = 1.1

async function advise(
  watch: Watch,
  moment: AdviceMoment,
  inHand: ItemEvent[] = [],
): Promise<{ decision: Decision; message?: string }> {
  const notes = readNotes(watch)
  const decision = consult(watch, moment, inHand, notes)
  const folder = sessionFolder(watch.dataDir, watch.session.sessionId)
  // Parallel calls reach the same decision, and only one of them may say it.
  if (!decision.advice || !claim(join(folder, `advice-after-${notes.at(-1)?.atMs ?? 0}`))) return { decision }
  addNote(watch, decision.advice)
  return { decision, message: await suggest(watch, decision) }
}

/** With no ceiling ahead, a larger context may yet reveal one. */
function findWakingPoint({ gauge: { contextTokens, ceilingTokens }, isNearOverflow }: Decision): number {
  if (contextTokens === null) return 0
  return ceilingTokens === null || isNearOverflow
    ? SECOND_LOOK_GROWTH * contextTokens
    : OVERFLOW_SHARE * ceilingTokens
}

async function follow(setting: Setting, moment: Moment, stamp: string): Promise<HookReply> {
  const { dataDir, session } = setting
  const watch = catchUp(setting)
  // The client writes the transcript only after the first prompt.
  if (!watch.state && moment.type === 'prompt') return {}
  if (!watch.state) throw new Error(`The transcript ${session.transcriptPath} does not exist.`)
  if (moment.type === 'after-round') announceRound(watch, watch.state.work)
  saveState(watch)

  switch (moment.type) {
    case 'tool': {
      // Only the overflow warning is given inside a turn, and it does not depend on the call in hand.
      const { decision, message } = await advise(watch, 'tool')
      const { offset } = watch.state.cursor
      postLookout(dataDir, session, { stamp, offset, wakeAtTokens: findWakingPoint(decision) })
      return { forUser: message }
    }
    case 'prompt':
    case 'turn-end':
      return { forUser: (await advise(watch, moment.type, moment.items)).message }
    case 'resume':
      return { forUser: (await advise(watch, 'resume')).message }
    default:
      return {}
  }
}

/** A step that fails is logged, and the others still run: no fault may keep the pins or the note from the model. */
async function attempt<Result>(
  { dataDir, session }: Setting,
  step: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await step()
  } catch (error) {
    logFault(dataDir, session.sessionId, error)
    return undefined
  }
}

async function act(setting: Setting, moment: Moment, stamp: string): Promise<HookReply> {
  const { dataDir, session, settings } = setting
  if (moment.type === 'start') removeOldFiles(dataDir)
  if (moment.type === 'before-clear') noteClear(setting)
  if (moment.type === 'after-clear') return startAfterClear(setting)
  const readiness = moment.type === 'turn-end' ? await keepAgentPart(setting, moment.reply) : null
  if (readiness !== null) return { forUser: readiness }
  if (moment.type === 'start' || moment.type === 'before-clear') return {}
  if (!settings.enabled) {
    const offset = statSync(session.transcriptPath, { throwIfNoEntry: false })?.size
    if (moment.type === 'tool' && offset !== undefined)
      postLookout(dataDir, session, { stamp, offset, wakeAtTokens: Number.MAX_SAFE_INTEGER })
    return {}
  }
  if (moment.type === 'before-round') return { forModel: await steerSummary(setting) }
  if (moment.type === 'after-round') {
    await attempt(setting, () => follow(setting, moment, stamp))
    return { forModel: await writeNote(setting) }
  }
  const { forUser = [] } = await follow(setting, moment, stamp)
  // The client shows what is said at these moments wherever it runs.
  const problems = moment.type === 'resume' ? [] : takeNewProblems(setting)
  return { forUser: [...problems, forUser].flat().join('\n') }
}

async function reply({ session, moment }: HookCall, dataDir: string): Promise<HookReply> {
  const isCommand = moment.type === 'prompt' && COMMAND.test(moment.text)
  const isNewContext = NEW_CONTEXTS.includes(moment.type)
  if (isForgotten(dataDir, session))
    return isCommand
      ? { forUser: FORGOTTEN }
      : { forModel: isNewContext ? writeAllPins({ dataDir, session }) : '' }
  // Taken before anything is read, so that a change in between is not missed.
  const stamp = stampOf(dataDir, session)
  const setting = loadSetting(dataDir, session)
  if (moment.type === 'prompt') await attempt(setting, () => stopAwaitingHandoff(setting))
  const answer = isCommand ? await answerSlashCommand(setting, moment.text) : null
  if (answer) return answer
  if (['start', 'resume', 'turn-end'].includes(moment.type))
    await attempt(setting, () => startDailyIndex(dataDir))

  const { forUser, forModel } = (await attempt(setting, () => act(setting, moment, stamp))) ?? {}
  if (isNewContext) {
    await attempt(setting, () => markPinsHanded(setting))
    // A note and a handoff hold the pins themselves.
    return { forUser, forModel: forModel || writeAllPins(setting) }
  }
  const hasNews = moment.type === 'prompt' || moment.type === 'resume'
  return { forUser, forModel: hasNews ? await attempt(setting, () => takePinChanges(setting)) : forModel }
}

export async function respond(call: HookCall, dataDir: string): Promise<HookReply> {
  const { forUser = '', forModel = '', isAnswer } = await reply(call, dataDir)
  return { forUser: escapeControls(forUser), forModel: asForModel(forModel), isAnswer }
}
