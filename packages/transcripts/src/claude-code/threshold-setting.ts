/** The setting that moves auto-compaction. It names a window, of which the client keeps a fixed reserve. */
import { join } from 'node:path'
import { folderFromVariable } from '../paths.ts'
import type { Environment, ThresholdSetting } from '../reader.ts'
import { LARGE_WINDOW_TOKENS, RESERVE_TOKENS } from './limits.ts'
import { MIN_COMPACT_WINDOW_TOKENS, readCompactionSettings } from './settings.ts'

const OVERRIDDEN = 'CLAUDE_CODE_AUTO_COMPACT_WINDOW overrides it, if set.'
const SWITCHED_OFF = 'Auto-compaction is switched off in your settings, so switch it on too.'

/** Null for a threshold that the client cannot be set to. */
export function thresholdSetting(thresholdTokens: number, environment: Environment): ThresholdSetting | null {
  const windowTokens = thresholdTokens + RESERVE_TOKENS
  if (windowTokens < MIN_COMPACT_WINDOW_TOKENS || windowTokens > LARGE_WINDOW_TOKENS) return null
  const movedFolder = folderFromVariable(environment, 'CLAUDE_CONFIG_DIR')
  // The settings that a new session would get, in a project with none of its own.
  const newTranscript = join(movedFolder ?? join(environment.home, '.claude'), 'projects', 'new', 'new.jsonl')
  const { isDisabled, compactWindowTokens } = readCompactionSettings(newTranscript, null, environment)
  return {
    windowTokens,
    paste: `"autoCompactWindow": ${windowTokens}`,
    where: `${movedFolder === null ? '~/.claude' : '$CLAUDE_CONFIG_DIR'}/settings.json`,
    caveat: isDisabled ? `${OVERRIDDEN} ${SWITCHED_OFF}` : OVERRIDDEN,
    isInForce: !isDisabled && compactWindowTokens === windowTokens,
  }
}
