/** The advisor's settings, read as the hook reads them. */
import { isAbsolute } from 'node:path'
import { loadAdvisorSettings, type Resolved } from '@tidemark/config/advisor/load'
import { claudeDirOf } from '@tidemark/config/advisor/paths'
import type { AdvisorSettings } from '@tidemark/config/advisor/settings'
import type { SettingInForce, Trial } from '@tidemark/contract/advisor'
import type { Context } from '../context.ts'

export function loadSettings(
  { dataDir, environment, userCommands }: Context,
  project: string | null,
): Resolved {
  // The folder comes from a transcript, so a network share is not followed.
  const projectDir = project !== null && isAbsolute(project) && !/^[\\/]{2}/.test(project) ? project : null
  const resolved = loadAdvisorSettings({
    dataDir,
    claudeDir: claudeDirOf(environment.variables, environment.home),
    projectDir,
  })
  return { ...resolved, settings: { ...resolved.settings, userCommands } }
}

/** A replay shows what the advisor would say, even while it is switched off. */
export function withTrial(
  settings: AdvisorSettings,
  { threshold, strict, minInterval }: Trial,
): AdvisorSettings {
  return {
    ...settings,
    enabled: true,
    threshold: threshold ?? settings.threshold,
    strict: strict ?? settings.strict,
    minIntervalSeconds: minInterval ?? settings.minIntervalSeconds,
  }
}

export function toPaste({ threshold, strict, minInterval }: Trial): string | null {
  if ((threshold ?? strict ?? minInterval) === undefined) return null
  const block = { threshold, strict, min_interval: minInterval }
  return JSON.stringify({ skills: { 'strategic-compact': block } }, null, 1).replace(/\n */g, ' ')
}

function describeValue(value: unknown): string {
  if (!Array.isArray(value)) return typeof value === 'string' ? value : JSON.stringify(value)
  const entries = value.map((entry: string | { condition: string; adjustment: number | string }) =>
    typeof entry === 'string'
      ? entry
      : `${Number(entry.adjustment) < 0 ? '−' : '+'}${Math.abs(Number(entry.adjustment))} if ${entry.condition}`,
  )
  return entries.join(', ') || 'none'
}

export function listSettings({ origins }: Resolved): SettingInForce[] {
  return origins.map(({ key, value, file }) => ({ key, value: describeValue(value), file }))
}
