/** When Codex compacts by itself. */
import { join } from 'node:path'
import { parse as parseToml } from 'smol-toml'
import type { Rule } from '../limits.ts'
import { folderFromVariable } from '../paths.ts'
import type { Environment, LimitEvidence } from '../reader.ts'
import { findSetting, type Layer, nameFile, numberOf, pathsInProject, readLayer } from '../settings-files.ts'
import { codexHomeOf } from './root-thread.ts'

const KEY = 'model_auto_compact_token_limit'
/** The recorded window is this share of the model's. */
const USABLE_SHARE = 0.95
/** The setting can only lower this. */
const DEFAULT_SHARE = 0.9

export function rootOf(environment: Environment): string {
  return folderFromVariable(environment, 'CODEX_HOME') ?? join(environment.home, '.codex')
}

export const readConfig = (path: string): Layer => readLayer(path, parseToml)

export function findRule(evidence: LimitEvidence, environment: Environment): Rule {
  const { transcriptPath, cwd, recordedWindowTokens: windowTokens } = evidence
  const userPath = join(codexHomeOf(transcriptPath) ?? rootOf(environment), 'config.toml')
  const layers = [userPath, ...pathsInProject(cwd, '.codex/config.toml')].map(readConfig)
  const setting = findSetting(layers, KEY)
  const defaultTokens = windowTokens === null ? null : (windowTokens / USABLE_SHARE) * DEFAULT_SHARE
  const setTokens = numberOf(setting, 1, defaultTokens ?? Infinity)
  return {
    windowTokens,
    thresholdTokens: setTokens ?? defaultTokens,
    settings: setting && setTokens !== null ? [setting] : [],
    defaultBasis: "Codex's default: 90% of the model's full window.",
    remedy: {
      path: userPath,
      isForEveryModel: true,
      changeTo: (tokens) => ({
        paste: `${KEY} = ${tokens}`,
        remedy: `Set this at the top of ${nameFile(environment, 'CODEX_HOME', '~/.codex', 'config.toml')}, above any [table].`,
      }),
    },
  }
}
