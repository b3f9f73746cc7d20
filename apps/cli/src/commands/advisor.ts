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
import { print, warn } from '../terminal/output.ts'

export type AdvisorCommand = 'recommend' | 'status' | 'now' | 'defer' | 'dismiss' | 'disable' | 'enable'

const COMMAND = 'tidemark advisor'

export async function runAdvisorCommand(
  name: AdvisorCommand,
  flags: { dataDir?: string; session?: string },
  until?: Deferral,
): Promise<void> {
  const dataDir = dataDirOf(flags)
  if (name === 'disable') return print(disable(dataDir, COMMAND))
  const session = await findLiveSession(dataDir, flags.session)
  const opened = session && (await openSession(dataDir, session))
  if (name === 'enable') return print(enable(dataDir, opened))
  if (!opened)
    throw new Error(
      `No session found for ${process.cwd()}. Run this in a project's folder, or give --session.`,
    )
  for (const problem of opened.problems) warn(describeProblem(problem))
  const answers = {
    recommend: () => recommend(opened),
    status: () => describeStatus(opened),
    now: () => suggestNow(opened, COMMAND),
    defer: () => defer(opened, until),
    dismiss: () => dismiss(opened),
  }
  print(await answers[name]())
}
