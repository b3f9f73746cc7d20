/** What the hook does at each event, whichever agent it runs in. */
import { escapeControls } from '@tidemark/contract/words/controls'
import type { LiveSession } from '@tidemark/transcripts'
import { DEFAULT_AGENT, type HookAnswer, type HookEvent } from '../agent.ts'
import { loadClient } from '../agents/load-client.ts'
import { asForModel } from '../context-saver/for-model.ts'
import { logFault } from '../state/faults.ts'
import { recordCall } from '../state/last-call.ts'
import { recordPluginInstall } from '../upkeep/applied-log.ts'
import { startDailyIndex } from '../upkeep/daily-index.ts'
import { isForgotten, removeOldFiles } from '../upkeep/forget.ts'
import { advise } from './advise.ts'
import { keepAgentPart, recordClear, startAfterClear, stopAwaitingHandoff } from './fresh-start.ts'
import { markPinsHanded, takePinChanges, writeAllPins } from './handed-pins.ts'
import { claimLatestRound, countAnnouncedRound, hasHadRound, steerSummary, writeNote } from './rounds.ts'
import { type OpenedSession, openSession, type SessionRef } from './session.ts'
import { answerSlashCommand } from './slash-command.ts'
import { stampInputs } from './wake-point.ts'

const FORGOTTEN = 'The advisor is off here, since you had Tidemark forget this session or its project.'

/** A step that fails is logged, and the others still run: no fault may keep the pins or the note from the model. */
async function attempt<Result>(
  { dataDir, session }: SessionRef,
  step: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await step()
  } catch (error) {
    logFault(dataDir, session.sessionId, error)
    return undefined
  }
}

/** All but the note and the pins. */
async function handleEvent(
  opened: OpenedSession,
  event: HookEvent,
  inputsStamp: string,
): Promise<HookAnswer> {
  const { enabled } = opened.settings
  switch (event.type) {
    case 'start':
      if (opened.session.agent === DEFAULT_AGENT) recordPluginInstall(opened.dataDir)
      removeOldFiles(opened.dataDir)
      return {}
    case 'before-clear':
      recordClear(opened)
      return {}
    case 'after-clear':
      return startAfterClear(opened)
    case 'before-round':
      return enabled ? { forSummariser: await steerSummary(opened) } : {}
    case 'after-round':
      if (enabled && !opened.client.writesRoundFirst) countAnnouncedRound(opened)
      return {}
    case 'turn-end':
      return {
        forUser: (await keepAgentPart(opened, event.reply)) ?? (await advise(opened, event, inputsStamp)),
      }
    default:
      return { forUser: await advise(opened, event, inputsStamp) }
  }
}

async function findAnswer(dataDir: string, session: LiveSession, event: HookEvent): Promise<HookAnswer> {
  const client = await loadClient(session.agent)
  const isCommand = event.type === 'prompt' && client.isAdvisorCommand?.(event.text, session)
  const canCarryNote = client.noteEvents.some((type) => type === event.type)
  const hasLostNote = canCarryNote && event.type === 'resume'
  const isStart = event.type === 'start' || event.type === 'after-clear' || hasLostNote
  const isAnnouncedRound = canCarryNote && event.type === 'after-round'
  if (isForgotten(dataDir, session)) {
    if (isCommand) return { forUser: FORGOTTEN }
    // Nothing may be saved here, so after a round that no event announces, every prompt carries the pins.
    const mayFollowRound = event.type === 'prompt' && !client.noteEvents.includes('after-round')
    const arePinsDue =
      isStart || isAnnouncedRound || (mayFollowRound && hasHadRound(await openSession(dataDir, session)))
    return { forModel: arePinsDue ? writeAllPins({ dataDir, session }) : '' }
  }
  // Taken before anything is read, so that a change in between is not missed.
  const inputsStamp = stampInputs(dataDir, session)
  const opened = await openSession(dataDir, session)
  if (event.type === 'prompt') await attempt(opened, () => stopAwaitingHandoff(opened))
  if (isCommand) return answerSlashCommand(opened, event.text)
  if (['start', 'resume', 'turn-end'].includes(event.type))
    await attempt(opened, () => startDailyIndex(dataDir, client))

  const answer = (await attempt(opened, () => handleEvent(opened, event, inputsStamp))) ?? {}
  // Otherwise the next prompt would find the round in the transcript, and hand the note over again.
  if (isAnnouncedRound && client.noteEvents.includes('prompt'))
    await attempt(opened, () => claimLatestRound(opened))
  const isAfterRound = hasLostNote ? hasHadRound : claimLatestRound
  const isNoteDue = isAnnouncedRound || (canCarryNote && (await attempt(opened, () => isAfterRound(opened))))
  if (isNoteDue && opened.settings.enabled) answer.forModel = await attempt(opened, () => writeNote(opened))
  if (isStart || isNoteDue) {
    await attempt(opened, () => markPinsHanded(opened))
    // A note and a handoff hold the pins themselves.
    answer.forModel ||= writeAllPins(opened)
  } else if (event.type === 'prompt' || event.type === 'resume')
    answer.forModel = await attempt(opened, () => takePinChanges(opened))
  return answer
}

export async function respond(dataDir: string, session: LiveSession, event: HookEvent): Promise<HookAnswer> {
  const {
    forUser = '',
    forModel = '',
    forSummariser = '',
    isPromptAnswered,
  } = await findAnswer(dataDir, session, event)
  await attempt({ dataDir, session }, () => recordCall(dataDir, session.agent))
  return {
    forUser: escapeControls(forUser),
    forModel: asForModel(forModel),
    forSummariser: asForModel(forSummariser),
    isPromptAnswered,
  }
}
