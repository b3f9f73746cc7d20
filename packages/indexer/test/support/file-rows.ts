import type { Store } from '@tidemark/store/database'
import { loadFile, loadFileStates } from '@tidemark/store/sightings'

/** Every file that the index knows, by path. */
export function loadFiles(store: Store) {
  return [...loadFileStates(store).keys()].sort().flatMap((path) => loadFile(store, path) ?? [])
}
