const WINDOWS_PATH = /^(?:[a-z]:[\\/]|\\\\)/i

/** Without Windows' prefix for long paths: `\\?\C:\work` is `C:\work`, and `\\?\UNC\host\share` is `\\host\share`. */
export function plainPath(folder: string): string {
  return folder.replace(/^[\\/]{2}\?[\\/](UNC[\\/])?/i, (_prefix, share?: string) => (share ? '\\\\' : ''))
}

/** Windows ignores letter case and the direction of slashes. The list of forgotten folders is hashed from this. */
export function spellingKey(folder: string): string {
  const key = WINDOWS_PATH.test(folder) ? folder.toLowerCase().replaceAll('\\', '/') : folder
  return key.normalize().replace(/(?<=[^/])\/$/, '')
}

/** Equal for every spelling of one folder. */
export function projectKey(folder: string): string {
  return spellingKey(plainPath(folder))
}
