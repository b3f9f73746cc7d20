import type { SessionType } from '@tidemark/contract/pages/enums'
import type { JudgedUse } from '../../outcomes/index.ts'
import { parseCommandLine, type SimpleCommand } from '../../text/shell/index.ts'

const MIN_FAILED_CHECKS = 3
const MIN_FAILED_SHARE = 1 / 3

/**
 * Judged from the session's own calls in all lanes. The first rule that holds wins:
 * - debugging: a test or build failed before any file was changed, or 3 or more failed, being a third of all
 * - building: it changed a file of the project
 * - reviewing: it looked at a diff or a pull request
 * - exploring: anything else
 */
export function classifySession(uses: readonly JudgedUse[]): SessionType {
  let hasChanged = false
  let checkCount = 0
  let failedCount = 0
  for (const { changedPaths, checks } of uses) {
    hasChanged ||= changedPaths.length > 0
    checkCount += checks.length
    failedCount += checks.filter((check) => !check.isPassed).length
    if (failedCount > 0 && !hasChanged) return 'debugging'
  }
  if (failedCount >= Math.max(MIN_FAILED_CHECKS, MIN_FAILED_SHARE * checkCount)) return 'debugging'
  if (hasChanged) return 'building'
  return uses.some(looksAtDiff) ? 'reviewing' : 'exploring'
}

function looksAtDiff({ call: { tool, text } }: JudgedUse): boolean {
  // Parsing is the slow part, and few lines need it.
  if (tool !== 'shell' || text === null || !/diff|show|view/.test(text)) return false
  return parseCommandLine(text)?.some(showsDiff) ?? false
}

function showsDiff({ program, args: [first, second] }: SimpleCommand): boolean {
  if (program === 'git' || program === 'jj') return first === 'diff' || first === 'show'
  const isForge = program === 'gh' || program === 'glab'
  return isForge && (first === 'pr' || first === 'mr') && (second === 'diff' || second === 'view')
}
