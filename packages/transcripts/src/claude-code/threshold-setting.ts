/** What to write where, for auto-compaction to fire at a threshold. The client's setting names a window, less a reserve. */
import { join } from 'node:path'
import type { Environment } from '../reader.ts'
import { LARGE_WINDOW_TOKENS, RESERVE_TOKENS } from './limits.ts'
import { type CompactionSettings, MIN_COMPACT_WINDOW_TOKENS } from './settings.ts'
import { settingsToday, thresholdUnder, userSettingsPath } from './today.ts'

export const MIN_THRESHOLD_TOKENS = MIN_COMPACT_WINDOW_TOKENS - RESERVE_TOKENS
export const MAX_THRESHOLD_TOKENS = LARGE_WINDOW_TOKENS - RESERVE_TOKENS

const VARIABLE = 'CLAUDE_CODE_AUTO_COMPACT_WINDOW'

export type SettingEdit = { file: string; key: string[]; value: string | number | boolean }

/** `notes` are whole sentences on what the user might not expect. */
export type SettingPlan = { edits: SettingEdit[]; notes: string[] }

/** For one project, or for the user and so for every project that is known. */
export type SettingScope = { project: string } | { knownProjects: string[] }

export type WantedThreshold = { model: string; thresholdTokens: number }

/** The strongest of a project's files, and the one that is not shared with a team. */
export function localSettingsPath(project: string): string {
  return join(project, '.claude', 'settings.local.json')
}

function findObstacle(
  settings: CompactionSettings,
  { model, thresholdTokens }: WantedThreshold,
): string | null {
  const changed = { ...settings, compactWindowTokens: thresholdTokens + RESERVE_TOKENS }
  const session = { model, cwd: null, clientVersion: null }
  if (thresholdUnder(changed, session) === thresholdTokens) return null
  if (settings.isDisabled)
    return 'auto-compaction is switched off, by autoCompactEnabled, DISABLE_AUTO_COMPACT or DISABLE_COMPACT'
  if (thresholdUnder({ ...changed, percentOverride: null }, session) === thresholdTokens)
    return 'CLAUDE_AUTOCOMPACT_PCT_OVERRIDE makes it compact sooner'
  return settings.isLargeWindowDisabled
    ? 'CLAUDE_CODE_DISABLE_1M_CONTEXT keeps the window too small'
    : `the window of ${model} is too small`
}

/** Throws if no setting could have the effect. */
function planFile(file: string, settings: CompactionSettings, wanted: WantedThreshold): SettingPlan {
  const obstacle = findObstacle(settings, wanted)
  if (obstacle) throw new Error(`Nothing was changed, since ${obstacle}.`)
  const windowTokens = wanted.thresholdTokens + RESERVE_TOKENS
  const notes = [`The setting is a window, and Claude Code compacts ${RESERVE_TOKENS / 1000}k short of it.`]
  if (settings.compactWindowSource?.type !== 'variable')
    return {
      edits: [{ file, key: ['modelSettings', wanted.model, 'autoCompactWindow'], value: windowTokens }],
      notes,
    }
  // A settings file's `env` beats the shell's.
  return {
    edits: [{ file, key: ['env', VARIABLE], value: String(windowTokens) }],
    notes: [...notes, `${VARIABLE} is set and beats a model's own setting, so this applies to every model.`],
  }
}

export function planThreshold(
  wanted: WantedThreshold,
  scope: SettingScope,
  environment: Environment,
): SettingPlan {
  const { model, thresholdTokens } = wanted
  const settingsIn = (project: string | null): CompactionSettings =>
    settingsToday(model, project, environment)
  if ('project' in scope) return planFile(localSettingsPath(scope.project), settingsIn(scope.project), wanted)

  const [userFile, userSettings] = [userSettingsPath(environment), settingsIn(null)]
  const { edits, notes } = planFile(userFile, userSettings, wanted)
  for (const project of scope.knownProjects) {
    const settings = settingsIn(project)
    const source = settings.compactWindowSource
    const leave = (reason: string): void => void notes.push(`${project} is left as it is: ${reason}.`)
    const obstacle = findObstacle(settings, wanted)
    if (obstacle) leave(obstacle)
    if (obstacle || !source?.path || source.path === userFile) continue
    const ownTokens = thresholdUnder(settings, { model, cwd: project, clientVersion: null }) ?? Infinity
    if (ownTokens < thresholdTokens) leave('its own setting compacts sooner')
    else if (source.type !== userSettings.compactWindowSource?.type && source.type === 'variable')
      leave(`it sets ${VARIABLE} for every model`)
    else if (ownTokens > thresholdTokens) {
      edits.push(...planFile(localSettingsPath(project), settings, wanted).edits)
      notes.push(`${project} has its own setting, which would win, so it is changed too.`)
    }
  }
  return { edits, notes }
}
