import { join } from 'node:path'

/** Tells Tidemark's command from a user's own of the same name. */
export const SKILL_MARK = '<!-- Installed by Tidemark. -->'

/** `claudeDir` is the user's or a project's. */
export function skillPath(claudeDir: string, name = 'strategic-compact'): string {
  return join(claudeDir, 'skills', name, 'SKILL.md')
}
