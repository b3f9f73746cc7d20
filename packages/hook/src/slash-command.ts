/** `/strategic-compact` is answered by the hook, so that asking about a large context does not cost a request of it. */
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { claudeDirOf } from '@tidemark/config/advisor/paths'
import { readPins } from '@tidemark/config/pins/files'
import type { HookReply } from '@tidemark/transcripts/claude-code/hook-call'
import { DEFERRAL_HELP, parseDeferral } from './deferral.ts'
import { readIfPresent, SKILL_MARK, skillPath } from './files.ts'
import { askForHandoff } from './fresh-start.ts'
import { loadSaver } from './load-saver.ts'
import { defer, describeStatus, disable, dismiss, enable, recommend, suggestNow } from './orders.ts'
import { describePins, describeUnknownPin, unpin } from './pin-orders.ts'
import type { Setting } from './watch.ts'

const SAVER_SKILL = 'context-saver'
const EVERYWHERE = /^--everywhere(?:\s|$)|\s--everywhere$/

function claudeDirsOf({ session }: Setting): string[] {
  return [claudeDirOf(process.env, homedir()), join(session.projectFolder, '.claude')]
}

async function obey(setting: Setting, command: string, order: string, rest: string): Promise<string> {
  const { dataDir, session } = setting
  switch (order) {
    case '':
      return recommend(setting)
    case 'status':
      return describeStatus(setting)
    case 'now':
      return suggestNow(setting, command)
    case 'defer': {
      const until = rest === '' ? undefined : parseDeferral(rest)
      return until === null ? DEFERRAL_HELP : defer(setting, until)
    }
    case 'dismiss':
      return dismiss(setting)
    case 'disable':
      return disable(dataDir, command)
    case 'enable':
      return enable(dataDir, setting)
    case 'pin': {
      const text = rest.replace(EVERYWHERE, '')
      return (await loadSaver().addPin(dataDir, text, text === rest ? session.projectFolder : null)).message
    }
    case 'pins':
      return describePins(readPins(dataDir, session.projectFolder), command)
    case 'unpin':
      return unpin(dataDir, rest) ?? describeUnknownPin(rest, command)
    default:
      return `Choose from: ${command} status, now, handoff, pin TEXT, pins, unpin ID, defer [MINUTES], defer boundary, dismiss, disable, enable.`
  }
}

/** Only the model can run a skill. */
function askForOwnSaver(setting: Setting): string | undefined {
  const { invokeBeforeCompact = true, passSessionState = true } = setting.settings.skills[SAVER_SKILL] ?? {}
  const isPresent = claudeDirsOf(setting).some((folder) => existsSync(skillPath(folder, SAVER_SKILL)))
  if (!isPresent || !invokeBeforeCompact) return undefined
  const request = `Instructions from Tidemark: the user is about to compact. Invoke the ${SAVER_SKILL} skill now, then stop.`
  return passSessionState ? `${request} Pass it the session's state:\n${describeStatus(setting)}` : request
}

/** Null where the command is a skill of the user's own. */
export async function answerSlashCommand(setting: Setting, prompt: string): Promise<HookReply | null> {
  const [, command = '', typedOrder = '', rest = ''] = /^(\S+)\s*(\S*)\s*(.*)/s.exec(prompt) ?? []
  const order = typedOrder.toLowerCase()
  const isUsersOwn = claudeDirsOf(setting).some(
    (folder) => readIfPresent(skillPath(folder))?.includes(SKILL_MARK) === false,
  )
  if (isUsersOwn && !command.includes(':')) return null
  if (order === 'handoff') return askForHandoff(setting)
  const forUser = await obey(setting, command, order, rest)
  const forModel = order === 'now' ? askForOwnSaver(setting) : undefined
  return { forUser, forModel, isAnswer: forModel === undefined }
}
