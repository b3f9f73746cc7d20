/** The advisor's settings, read as the hook reads them. */
import { isAbsolute } from 'node:path'
import { loadAdvisorSettings, type Resolved } from '@tidemark/config/advisor/load'
import { claudeDirOf } from '@tidemark/config/advisor/paths'
import type { AdvisorSettings } from '@tidemark/config/advisor/settings'
import { isNetworkPath } from '@tidemark/config/checkout'
import type { SettingInForce, Trial } from '@tidemark/contract/pages/advisor'
import type { Filter } from '@tidemark/contract/v1/filter'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { listAdvisedSessions, listOwnModels } from './sessions.ts'

/** The folder comes from a transcript, so a network share is not followed. */
function isLocalFolder(project: string | null): project is string {
  return project !== null && isAbsolute(project) && !isNetworkPath(project)
}

export function loadSettings(
  { dataDir, environment, userCommands }: Context,
  project: string | null,
): Resolved {
  const resolved = loadAdvisorSettings({
    dataDir,
    claudeDir: claudeDirOf(environment.variables, environment.home),
    projectDir: isLocalFolder(project) ? project : null,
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

export function listTrialFlags({ threshold, strict, minInterval }: Trial): string[] {
  return [
    threshold === undefined ? [] : `--threshold ${threshold}`,
    strict === undefined ? [] : `--${strict ? '' : 'no-'}strict`,
    minInterval === undefined ? [] : `--min-interval ${Math.round(minInterval)}`,
  ].flat()
}

/** It names no folder, so that it is safe to show with names hidden, and to paste into any shell. */
export function toCommand({ project, ...trial }: Trial & Filter): string | null {
  const flags = listTrialFlags(trial)
  return flags.length === 0 ? null : `tidemark set advisor ${flags.join(' ')}${project ? ' --project' : ''}`
}

/** Every folder in which a session read these settings. */
export function listProjectFolders(context: Context): string[] {
  const projects = new Set(listAdvisedSessions(context, {}).map(({ project }) => project))
  return [...projects].filter(isLocalFolder)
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

/** The agents' own settings for auto-compaction, wherever one is set for a model that has been used. */
export function listClientSettings(
  context: Context,
  agents: string[],
  project: string | null,
): SettingInForce[] {
  const rows = agents.map(readerFor).flatMap((reader) =>
    listOwnModels(context, reader.agent)
      .flatMap((model) =>
        reader.listCompactionSettings({ model, cwd: project, clientVersion: null }, context.environment),
      )
      .map(({ key, value, path }) => ({
        key: `${reader.name}: ${key}`,
        value: describeValue(value),
        file: path ?? 'environment',
      })),
  )
  return [...new Map(rows.map((row) => [row.key, row])).values()]
}
