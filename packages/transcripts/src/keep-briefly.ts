import type { Stats } from 'node:fs'

export const stampOf = ({ ino, size, mtimeMs, ctimeMs }: Stats): string =>
  `${ino} ${size} ${mtimeMs} ${ctimeMs}`

/**
 * Remembers what was last made from a whole file, until the file changes or the memory is wanted. A page of a
 * transcript asks for the same file once for each entry.
 */
export function keepBriefly<Made extends object>(): (
  path: string,
  stats: Stats,
  make: () => Made,
  suffices?: (made: Made) => boolean,
) => Made {
  let latest: { key: string; made: WeakRef<Made> } | undefined
  return (path, stats, make, suffices = () => true) => {
    const key = `${stampOf(stats)} ${path}`
    const kept = latest?.key === key ? latest.made.deref() : undefined
    const made = kept && suffices(kept) ? kept : make()
    latest = { key, made: new WeakRef(made) }
    return made
  }
}
