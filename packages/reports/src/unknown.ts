/** The `unknown` field of a row: the reasons for those of its fields that are null. */
export function explainNulls<Row extends object>(
  row: Row,
  reasons: { [Field in keyof Row]?: string },
): Record<string, string> {
  const entries = Object.entries(reasons) as [keyof Row & string, string][]
  return Object.fromEntries(entries.filter(([field]) => row[field] === null))
}

export const UNPRICED = 'The model has no known price. You can add one in config.json.'
export const UNMETERED = 'The transcript does not record the usage.'
export const NO_SUMMARY = 'The summary is not in the transcript.'
export const PENDING = 'It is still being analysed.'
export const UNSYNCED = 'Its machine has yet to sync it again.'
export const NO_FACT = 'No fact was found before the compaction.'
