import { describeProblem } from '@tidemark/config/advisor/load'
import { dataDirOf } from '@tidemark/config/paths'
import type { Deferral } from '@tidemark/hook/deferral'
import { findLiveSession } from '@tidemark/hook/find-live-session'
import { defer, describeStatus, disable, dismiss, enable, recommend, suggestNow } from '@tidemark/hook/orders'
import { loadSetting } from '@tidemark/hook/watch'
import { print, warn } from '../terminal/output.ts'

export type Order = 'recommend' | 'status' | 'now' | 'defer' | 'dismiss' | 'disable' | 'enable'

const COMMAND = 'tidemark advisor'

export async function runOrder(
  order: Order,
  flags: { dataDir?: string; session?: string },
  until?: Deferral,
): Promise<void> {
  const dataDir = dataDirOf(flags)
  if (order === 'disable') return print(disable(dataDir, COMMAND))
  const session = findLiveSession(dataDir, flags.session)
  const setting = session && loadSetting(dataDir, session)
  if (order === 'enable') return print(enable(dataDir, setting))
  if (!setting)
    throw new Error(
      `No Claude Code session found for ${process.cwd()}. Run this in a project's folder, or give --session.`,
    )
  for (const problem of setting.problems) warn(describeProblem(problem))
  const answers = {
    recommend: () => recommend(setting),
    status: () => describeStatus(setting),
    now: () => suggestNow(setting, COMMAND),
    defer: () => defer(setting, until),
    dismiss: () => dismiss(setting),
  }
  print(await answers[order]())
}
