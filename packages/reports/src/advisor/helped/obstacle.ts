/** Signs that a change was not in force, in which case no figure is down to it. */
import { type Applied, isOpen } from '@tidemark/advisor/applied'
import type { ExactCount } from '@tidemark/contract/pages/helped'
import { settingsToday, thresholdUnder } from '@tidemark/transcripts/claude-code/today'
import type { Context } from '../../context.ts'
import { keepUnhooked } from '../../told-to-hook.ts'

/** `counts` is null until a session has followed the change. */
export function findObstacle(
  context: Context,
  change: Applied & { project: string | null },
  all: Applied[],
  counts: ExactCount[] | null,
): string | null {
  const { kind, agent, model = null, project, thresholdTokens } = change
  if (kind === 'advisor' && !all.some((other) => other.kind === 'hook' && other.toMs > change.fromMs))
    return 'This setting needs the hook, which "tidemark advisor install" adds.'
  if (!isOpen(change) || counts === null) return null
  const isLatest = !all.some((other) => other.kind === kind && other.id > change.id && isOpen(other))
  if (kind === 'auto-compact' && model !== null && isLatest) {
    const session = { model, cwd: project, clientVersion: null }
    return thresholdUnder(settingsToday(model, project, context.environment), session) === thresholdTokens
      ? null
      : 'The setting has been changed since, without "tidemark set", so its last day is unknown.'
  }
  const isSilent = kind === 'hook' && agent !== null && counts.every(({ value }) => !value)
  return isSilent && keepUnhooked(context, [agent]).length > 0
    ? 'The hook has not been seen to run. "tidemark doctor" tries it.'
    : null
}
