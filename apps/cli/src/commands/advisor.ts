import { describeProblem } from '@tidemark/config/advisor/load'
import { dataDirOf } from '@tidemark/config/paths'
import {
  defer,
  describeStatus,
  disable,
  dismiss,
  enable,
  recommend,
  suggestNow,
} from '@tidemark/hook/live/commands'
import type { Deferral } from '@tidemark/hook/live/deferral'
import { findLiveSession } from '@tidemark/hook/live/find-session'
import { openSession } from '@tidemark/hook/live/session'
import { readerFor } from '@tidemark/transcripts'
import type { SharedFlags } from '../setup.ts'
import { print, tell, warn } from '../terminal/output.ts'

export type AdvisorCommand = 'recommend' | 'status' | 'now' | 'defer' | 'dismiss' | 'disable' | 'enable'

const COMMAND = 'tidemark advisor'

export async function runAdvisorCommand(
  name: AdvisorCommand,
  flags: SharedFlags & { session?: string },
  until?: Deferral,
): Promise<void> {
  const dataDir = dataDirOf(flags)
  if (name === 'disable') return print(disable(dataDir, COMMAND))
  const live = await findLiveSession(dataDir, flags.session)
  if (name === 'enable' && !live && flags.session === undefined) return print(enable(dataDir, null))
  const session = live ?? (await (await import('./indexed-session.ts')).findIndexedSession(flags))
  const opened = await openSession(dataDir, session)
  // A folder can have sessions of several agents.
  if (flags.session === undefined) tell(`${readerFor(session.agent).name} session ${session.sessionId}`)
  for (const problem of opened.problems) warn(describeProblem(problem))
  const answers = {
    recommend: () => recommend(opened),
    status: () => describeStatus(opened),
    now: () => suggestNow(opened, COMMAND),
    defer: () => defer(opened, until),
    dismiss: () => dismiss(opened),
    enable: () => enable(dataDir, opened),
  }
  print(await answers[name]())
}
