/** `/strategic-compact` is answered by the hook, so that asking about a large context does not cost a request of it. */
import { readPins } from '@tidemark/config/pins/files'
import type { HookAnswer } from '../agent.ts'
import { defer, describeStatus, disable, dismiss, enable, recommend, suggestNow } from './commands.ts'
import { DEFERRAL_HELP, parseDeferral } from './deferral.ts'
import { askForHandoff } from './fresh-start.ts'
import { loadContextSaver } from './load-context-saver.ts'
import { describePins, describeUnknownPin, unpin } from './pin-commands.ts'
import type { OpenedSession } from './session.ts'

const SAVER_SKILL = 'context-saver'
const EVERYWHERE = /^--everywhere(?:\s|$)|\s--everywhere$/

async function runSubcommand(
  opened: OpenedSession,
  command: string,
  subcommand: string,
  rest: string,
): Promise<string> {
  const { dataDir, session } = opened
  switch (subcommand) {
    case '':
      return recommend(opened)
    case 'status':
      return describeStatus(opened)
    case 'now':
      return suggestNow(opened, command)
    case 'defer': {
      const until = rest === '' ? undefined : parseDeferral(rest)
      return until === null ? DEFERRAL_HELP : defer(opened, until)
    }
    case 'dismiss':
      return dismiss(opened)
    case 'disable':
      return disable(dataDir, command)
    case 'enable':
      return enable(dataDir, opened)
    case 'pin': {
      const text = rest.replace(EVERYWHERE, '')
      return (await loadContextSaver().addPin(dataDir, text, text === rest ? session.projectFolder : null))
        .message
    }
    case 'pins':
      return describePins(readPins(dataDir, session.projectFolder), command)
    case 'unpin':
      return unpin(dataDir, rest) ?? describeUnknownPin(rest, command)
    default:
      return `Choose from: ${command} status, now, handoff, pin TEXT, pins, unpin ID, defer [MINUTES], defer boundary, dismiss, disable, enable.`
  }
}

/** The user's own `context-saver` is a skill, which only the model can run. */
function askForOwnSaver(opened: OpenedSession): string | undefined {
  const { invokeBeforeCompact = true, passSessionState = true } = opened.settings.skills[SAVER_SKILL] ?? {}
  const isPresent = opened.client.hasSkill?.(SAVER_SKILL, opened.session)
  if (!isPresent || !invokeBeforeCompact) return undefined
  const request = `Instructions from Tidemark: the user is about to compact. Invoke the ${SAVER_SKILL} skill now, then stop.`
  return passSessionState ? `${request} Pass it the session's state:\n${describeStatus(opened)}` : request
}

export async function answerSlashCommand(opened: OpenedSession, prompt: string): Promise<HookAnswer> {
  const [, command = '', typedName = '', rest = ''] = /^(\S+)\s*(\S*)\s*(.*)/s.exec(prompt) ?? []
  const subcommand = typedName.toLowerCase()
  if (subcommand === 'handoff') return askForHandoff(opened)
  const forUser = await runSubcommand(opened, command, subcommand, rest)
  const forModel = subcommand === 'now' ? askForOwnSaver(opened) : undefined
  return { forUser, forModel, isPromptAnswered: forModel === undefined }
}
