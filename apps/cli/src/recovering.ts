/** What a command does when the index fails under it. */

let dataDirInUse: string | undefined

export function noteIndexInUse(dataDir: string): void {
  dataDirInUse = dataDir
}

/**
 * If `work` meets damage, reports it and starts over: opening the index then recovers it. So `work` must print no
 * result before its last query.
 */
export async function recovering<Result>(work: () => Promise<Result>, triesLeft = 2): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    if (dataDirInUse === undefined) throw error
    const { explainFailure, noteFailure } = await import('@tidemark/store/database')
    if (noteFailure(dataDirInUse, error) && triesLeft > 0) return recovering(work, triesLeft - 1)
    if (error instanceof Error) error.message = explainFailure(dataDirInUse, error)
    throw error
  }
}
