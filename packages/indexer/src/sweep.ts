/** Comparing the disk with the index. */
import { isDeepStrictEqual } from 'node:util'
import type { Store } from '@tidemark/store/database'
import { loadFileStates, loadFolders, markGone, replaceFolders } from '@tidemark/store/sightings'
import { isForgottenFile } from '@tidemark/store/upkeep'
import { discover, type FoundFile, type FoundFolder, hasGone } from './discover.ts'
import type { Source } from './options.ts'

type Sweep = { found: FoundFile[]; changed: FoundFile[]; walked: FoundFolder[]; hasWritten: boolean }

/** Records where it looked and what has gone, and returns the files that have to be read. */
export function sweep(store: Store, sources: Source[]): Sweep {
  const { files: found, folders, walked } = discover(sources)
  const known = loadFileStates(store)
  const changed = found.filter(
    ({ path, stamp }) => known.get(path)?.stamp !== stamp && !isForgottenFile(store, path),
  )
  for (const { path } of found) known.delete(path)
  // A file outside today's sources has not gone; a folder that can be listed again is no longer a failure.
  const gone = [...known.values()]
    .filter(({ path, isGone, agent }) => !isGone && (agent === null || hasGone(path)))
    .map(({ path }) => path)
  const haveFoldersChanged = !isDeepStrictEqual(loadFolders(store), folders)
  if (gone.length > 0) markGone(store, gone)
  if (haveFoldersChanged) replaceFolders(store, folders)
  const hasWritten = gone.length > 0 || haveFoldersChanged
  return { found, changed, walked, hasWritten }
}
