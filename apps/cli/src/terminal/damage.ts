import { setAsideIndexes } from '@tidemark/reports/safety'
import { warn } from './output.ts'

const toldFolders = new Set<string>()

/** Warns of each newly set-aside index, once in each process. */
export function warnOfSetAside(dataDir: string): void {
  for (const { folder, note, wasEmpty, isNews } of setAsideIndexes(dataDir, Date.now())) {
    if (!isNews || toldFolders.has(folder)) continue
    toldFolders.add(folder)
    warn(
      wasEmpty
        ? `The index has been rebuilt. ${note} Deleting ${folder} ends this warning.`
        : `The index was damaged, and is set aside in ${folder}. ${note} Deleting that folder ends this warning.`,
    )
  }
}
