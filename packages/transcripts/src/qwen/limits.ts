/** When Qwen Code compacts by itself. */
import { join } from 'node:path'
import type { Rule } from '../limits.ts'
import { folderFromVariable } from '../paths.ts'
import type { Environment, LimitEvidence } from '../reader.ts'
import { findSetting, nameFile, numberOf, pathsInProject, readLayer, toShare } from '../settings-files.ts'
import { isAtLeast } from '../versions.ts'

const RESERVE_TOKENS = 33_000
const DEFAULT_SHARE = 0.85
const OLD_SHARE = 0.7
/** The first version that is known to have today's threshold, and its setting. */
const RECENT_VERSION = '0.24'

export function rootOf(environment: Environment): string {
  return folderFromVariable(environment, 'QWEN_HOME') ?? join(environment.home, '.qwen')
}

export function findRule(evidence: LimitEvidence, environment: Environment): Rule {
  const { cwd, clientVersion, recordedWindowTokens: windowTokens } = evidence
  const isRecent = clientVersion === null || isAtLeast(clientVersion, RECENT_VERSION)
  const userPath = join(rootOf(environment), 'settings.json')
  const layers = [userPath, ...pathsInProject(cwd, '.qwen/settings.json')].map((path) => readLayer(path))
  const setting = isRecent ? findSetting(layers, 'context', 'autoCompactThreshold') : null
  const setShare = numberOf(setting, Number.MIN_VALUE, 1)
  const share = setShare ?? (isRecent ? DEFAULT_SHARE : OLD_SHARE)
  const thresholdIn = (tokens: number): number =>
    Math.min(tokens * share, isRecent && tokens > RESERVE_TOKENS ? tokens - RESERVE_TOKENS : Infinity)
  return {
    windowTokens,
    thresholdTokens: windowTokens && thresholdIn(windowTokens),
    settings: setting && setShare !== null ? [setting] : [],
    defaultBasis: "Qwen Code's default for this window and client version.",
    remedy: !isRecent
      ? `Qwen Code has a setting for when it compacts from version ${RECENT_VERSION}.`
      : !windowTokens
        ? "Qwen Code's setting is a share of the window, which its sessions do not record."
        : {
            path: userPath,
            isForEveryModel: true,
            windowTokens,
            changeTo: (tokens) => ({
              paste: `"autoCompactThreshold": ${toShare(tokens, windowTokens)}`,
              remedy: `Set this share of the window under "context" in ${nameFile(environment, 'QWEN_HOME', '~/.qwen', 'settings.json')}.`,
            }),
          },
  }
}
