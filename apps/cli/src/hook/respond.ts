/** What the hook does at each moment. */
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { type Decision, type Moment as AdviceMoment, OVERFLOW_SHARE } from '@tidemark/advisor/decide'
import type { HookCall, HookReply, Moment } from '@tidemark/transcripts/claude-code/hook-call'
import type { ItemEvent } from '@tidemark/transcripts/events'
import { escapeControls } from '../terminal/output.ts'
import { claim, RESTORATION_FILE, sessionFolder, take } from './files.ts'
import { isForgotten, removeOldFiles } from './forget.ts'
import { postLookout, stampOf } from './lookout.ts'
import { takeNewProblems } from './problems.ts'
import { offerAfterClear, prepareRestoration, saveBeforeClear, steerSummary } from './rounds.ts'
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

  const restoration = (): string | undefined =>
    take(join(sessionFolder(dataDir, session.sessionId), RESTORATION_FILE)) ?? undefined
  switch (moment.type) {
    case 'tool': {
      // Only the overflow warning is given inside a turn, and it does not depend on the call in hand.
      const { decision, message } = await advise(watch, 'tool')
      const { offset } = watch.state.cursor
      postLookout(dataDir, session, { stamp, offset, wakeAtTokens: findWakingPoint(decision) })
      return { forModel: restoration(), forUser: message }
    }
    case 'prompt':
      return { forUser: (await advise(watch, 'prompt', moment.items)).message, forModel: restoration() }
    case 'turn-end':
      return { forUser: (await advise(watch, 'turn-end', moment.items)).message }
    case 'resume':
      return { forUser: (await advise(watch, 'resume')).message }
    default:
      return { forModel: restoration() }
  }
}

async function act(setting: Setting, moment: Moment, stamp: string): Promise<HookReply> {
  switch (moment.type) {
    case 'start':
      removeOldFiles(setting.dataDir)
      return {}
    case 'before-round':
      return { forModel: await steerSummary(setting) }
    case 'summary':
      await prepareRestoration(setting, moment.summary)
      return {}
    case 'before-clear':
      await saveBeforeClear(setting)
      return {}
    case 'after-clear':
      return { forUser: offerAfterClear(setting) }
    default:
      return follow(setting, moment, stamp)
  }
}

export async function respond({ session, moment }: HookCall, dataDir: string): Promise<HookReply> {
  const isCommand = moment.type === 'prompt' && COMMAND.test(moment.text)
  if (isForgotten(dataDir, session)) return isCommand ? { forUser: FORGOTTEN } : {}
  // Taken before anything is read, so that a change in between is not missed.
  const stamp = stampOf(dataDir, session)
  const setting = loadSetting(dataDir, session)
  if (isCommand) {
    const answer = await answerSlashCommand(setting, moment.text)
    if (answer) return answer
  }
  if (!setting.settings.enabled) {
    const offset = statSync(session.transcriptPath, { throwIfNoEntry: false })?.size
    if (moment.type === 'tool' && offset !== undefined)
      postLookout(dataDir, session, { stamp, offset, wakeAtTokens: Number.MAX_SAFE_INTEGER })
    return {}
  }
  const reply = await act(setting, moment, stamp)
  // The client shows what is said at these moments wherever it runs.
  const problems = ['prompt', 'tool', 'turn-end'].includes(moment.type) ? takeNewProblems(setting) : []
  return {
    forModel: escapeControls(reply.forModel ?? '') || undefined,
    forUser: escapeControls([...problems, reply.forUser ?? []].flat().join('\n')),
  }
}
