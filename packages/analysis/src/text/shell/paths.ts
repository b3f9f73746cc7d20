/** A path that starts with `~` or an unknown expansion does not depend on the current folder either. */
const ROOTED = /^(?:[/~$`]|[A-Za-z]:\/)/

/** Joins and tidies paths as text, with forward slashes. Transcripts come from any system. */
export function resolvePath(folder: string, path: string): string {
  const slashed = path.replaceAll('\\', '/')
  const joined = ROOTED.test(slashed) ? slashed : `${folder.replaceAll('\\', '/')}/${slashed}`
  const segments: string[] = []
  for (const segment of joined.split('/')) {
    if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..') segments.pop()
    else if (segment !== '' && segment !== '.') segments.push(segment)
  }
  return (joined.startsWith('/') ? '/' : '') + segments.join('/') || '.'
}

/** Both paths are resolved ones. A folder is inside itself. */
export function isInside(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`)
}

/** A path outside the folder stays as it is. */
export function relativeTo(path: string, folder: string): string {
  return isInside(path, folder) ? path.slice(folder.length + 1) : path
}
