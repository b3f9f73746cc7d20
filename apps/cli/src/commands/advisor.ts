import { describeProblem } from '@tidemark/config/advisor/load'
import { findLiveSession } from '../advisor/find-live-session.ts'
import { dataDirOf } from '../data-dir.ts'
import type { Deferral } from '../hook/deferral.ts'
import { defer, describeStatus, disable, dismiss, enable, recommend, suggestNow } from '../hook/orders.ts'
import { loadSetting } from '../hook/watch.ts'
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
