import { isInside, operandsOf, resolvePath, type SimpleCommand } from '../text/shell/index.ts'

const TEMP_FOLDER =
  /^(?:(?:\/private)?\/(?:tmp|var\/tmp|var\/folders|dev)(?:\/|$)|(?:\$\(|`)mktemp|\$\{?(?:TMPDIR|TMP|TEMP)\b)|\/AppData\/Local\/Temp(?:\/|$)/i

/** Agents keep their plans and memory under a hidden folder, as in `~/.agent/projects/app/memory/`. */
const AGENT_NOTES = /\/\.[^/]+\/(?:[^/]+\/){0,3}(?:plans?|memory|memories|todos|session-state)[/.]/
const HOME_FOLDER = /^(?:\/root|(?:[A-Z]:)?\/(?:home|Users)\/[^/]+)$/i

/** The session's own folder, then any checkouts that it made elsewhere. Work in them counts wherever they are. */
export type WorkFolders = readonly string[]

/** macOS shows one temporary folder under two names. */
function canonical(path: string): string {
  return resolvePath('.', path).replace(/^\/private(?=\/)/, '')
}

/** A path under a temporary folder, where an agent tries things out. */
export function isScratch(path: string, workFolders: WorkFolders): boolean {
  const resolved = canonical(resolvePath(workFolders[0] ?? '.', path))
  return TEMP_FOLDER.test(resolved) && !workFolders.some((folder) => isInside(resolved, canonical(folder)))
}

export function isProjectFile(path: string, workFolders: WorkFolders): boolean {
  const resolved = canonical(resolvePath(workFolders[0] ?? '.', path))
  if (isScratch(path, workFolders) || resolved.includes('/.git/')) return false
  const isInProject = workFolders
    .map(canonical)
    .some((folder) => isInside(resolved, folder) && !HOME_FOLDER.test(folder))
  return isInProject || !AGENT_NOTES.test(resolved)
}

/** The folder that a worktree, or a clone of a hosted repository, goes into. */
export function checkoutOf({ program, args, folder }: SimpleCommand): string | null {
  const operands = operandsOf(args, ['-b', '-B', '--branch', '--depth', '-o', '--origin', '-c'])
  const [first, second, third] = program === 'gh' && operands[0] === 'repo' ? operands.slice(1) : operands
  if (program === 'git' && first === 'worktree' && second === 'add' && third)
    return resolvePath(folder, third)
  if (first !== 'clone' || second === undefined) return null
  if (program !== 'gh' && !(program === 'git' && /^(?:https:\/\/|ssh:\/\/|git@)/.test(second))) return null
  return resolvePath(folder, third ?? (second.split('/').at(-1) ?? '').replace(/\.git$/, ''))
}
