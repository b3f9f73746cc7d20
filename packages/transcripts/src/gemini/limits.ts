/** When Gemini CLI compacts by itself. */
import { join } from 'node:path'
import type { Rule } from '../limits.ts'
import type { Environment, LimitEvidence } from '../reader.ts'
import { findSetting, nameFile, numberOf, pathsInProject, readLayer, toShare } from '../settings-files.ts'
import { rootOf } from './files.ts'

const WINDOW_TOKENS = 1_048_576
const DEFAULT_SHARE = 0.5

export function findRule({ cwd, model, peakContextTokens }: LimitEvidence, environment: Environment): Rule {
  const windowTokens = model?.includes('gemini') && peakContextTokens <= WINDOW_TOKENS ? WINDOW_TOKENS : null
  const userPath = join(rootOf(environment), 'settings.json')
  const layers = [userPath, ...pathsInProject(cwd, '.gemini/settings.json')].map((path) => readLayer(path))
  const setting = findSetting(layers, 'model', 'compressionThreshold')
  const setShare = numberOf(setting, Number.MIN_VALUE)
  return {
    windowTokens,
    thresholdTokens: windowTokens && windowTokens * Math.min(1, setShare ?? DEFAULT_SHARE),
    settings: setting && setShare !== null ? [setting] : [],
    defaultBasis: "Gemini CLI's default: half of the window.",
    remedy:
      windowTokens === null
        ? "Gemini CLI's setting is a share of the window, which is not known for your model."
        : {
            path: userPath,
            isForEveryModel: true,
            windowTokens,
            changeTo: (tokens) => ({
              paste: `"compressionThreshold": ${toShare(tokens, windowTokens)}`,
              remedy: `Set this share of the window under "model" in ${nameFile(environment, 'GEMINI_CLI_HOME', '~', '.gemini/settings.json')}.`,
            }),
          },
  }
}
