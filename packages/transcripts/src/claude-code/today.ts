/** What the client would do with a session that started now. */
import { join } from 'node:path'
import { folderFromVariable } from '../paths.ts'
import type { ClientSetting, CompactionToday, Environment, NewSession, SettingChange } from '../reader.ts'
import { isAtLeast } from '../versions.ts'
import { inferLimits, LARGE_WINDOW_TOKENS, STANDARD_WINDOW_TOKENS } from './limits.ts'
import { canonicalModel } from './models.ts'
import { type CompactionSettings, readCompactionSettings } from './settings.ts'

const IDLE_ROUND_TOKENS = 200_000
const FIRST_IDLE_ROUND_VERSION = '2.1.299'

function configRoot(environment: Environment): string {
  return folderFromVariable(environment, 'CLAUDE_CONFIG_DIR') ?? join(environment.home, '.claude')
}

export function userSettingsPath(environment: Environment): string {
  return join(configRoot(environment), 'settings.json')
}

export function settingsToday(
  model: string | null,
  cwd: string | null,
  environment: Environment,
): CompactionSettings {
  return readCompactionSettings(
    join(configRoot(environment), 'projects', 'new.jsonl'),
    cwd,
    environment,
    model,
  )
}

/** With the largest window that the model can have. */
export function thresholdUnder(settings: CompactionSettings, session: NewSession): number | null {
  const recordedWindowTokens = settings.isLargeWindowDisabled ? STANDARD_WINDOW_TOKENS : LARGE_WINDOW_TOKENS
  const evidence = {
    ...session,
    transcriptPath: '',
    recordedWindowTokens,
    peakContextTokens: 0,
    autoRoundTokens: [],
  }
  return inferLimits(evidence, settings).thresholdTokens
}

/** The model's key under `modelSettings`. Null for what is not a Claude model. */
export function modelKeyOf(model: string | null): string | null {
  const name = canonicalModel(model ?? '')
  return /^claude-[a-z\d-]+$/.test(name) ? name : null
}

export function listCompactionSettings(
  { model, cwd }: NewSession,
  environment: Environment,
): ClientSetting[] {
  const name = modelKeyOf(model)
  const { compactWindowTokens, compactWindowSource: source } = settingsToday(name, cwd, environment)
  if (name === null || source === null) return []
  const key =
    source.type === 'variable'
      ? 'CLAUDE_CODE_AUTO_COMPACT_WINDOW'
      : `autoCompactWindow${source.modelKey === null ? '' : ` for ${name}`}`
  return [{ key, value: compactWindowTokens ?? 'auto', path: source.path }]
}

export function compactionToday(session: NewSession, environment: Environment): CompactionToday {
  const settings = settingsToday(session.model, session.cwd, environment)
  const { isDisabled, isIdleCompactionOff, percentOverride, compactWindowSource } = settings
  const model = modelKeyOf(session.model)
  const isForEveryModel = settingsToday(model, null, environment).compactWindowSource?.type === 'variable'
  // A project's own variable covers every model there, so one model's setting leaves it alone.
  const isHeldByProject = compactWindowSource?.type === 'variable' && !isForEveryModel
  const changeTo = (tokens: number): SettingChange => ({
    paste: `tidemark set auto-compact ${tokens / 1000}k --model ${model}`,
    remedy: 'This command asks first.',
  })
  const compactsWhenIdle =
    !isDisabled && !isIdleCompactionOff && isAtLeast(session.clientVersion, FIRST_IDLE_ROUND_VERSION)
  return {
    thresholdTokens: thresholdUnder(settings, session),
    idleRoundTokens: compactsWhenIdle ? IDLE_ROUND_TOKENS : null,
    setting:
      model === null || isDisabled || percentOverride !== null || isHeldByProject
        ? null
        : { model, isForEveryModel, changeTo },
  }
}
