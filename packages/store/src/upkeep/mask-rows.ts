/** Masking the text that was read from transcripts. It is plain SQL, because it also meets the schemas of older copies. */
import { maskSecrets, mayHoldSecret } from '@tidemark/analysis/text/secrets'
import { readStored, selectColumn, type Store } from '../database/index.ts'
import { packRows, unpackItems } from '../sightings/index.ts'

/** The fields of an item and of a session's metadata that hold what someone wrote, however deep. */
const TEXT_FIELDS = new Set([
  'text',
  'userWords',
  'question',
  'answer',
  'customTitle',
  'generatedTitle',
  'laneLabels',
])

/** Changes the object in place, and returns whether it did. */
async function maskFields(object: object, isAllText: boolean): Promise<boolean> {
  let isChanged = false
  for (const [field, value] of Object.entries(object) as [string, unknown][]) {
    const isText = isAllText || TEXT_FIELDS.has(field)
    if (typeof value === 'object' && value !== null)
      isChanged = (await maskFields(value, isText)) || isChanged
    else if (isText && typeof value === 'string' && mayHoldSecret(value)) {
      const masked = await maskSecrets(value)
      Object.assign(object, { [field]: masked })
      isChanged ||= masked !== value
    }
  }
  return isChanged
}

/** `mask` gets each row's `columns`, and returns them masked, or null to leave the row. */
async function rewrite<Row>(
  store: Store,
  table: string,
  columns: (keyof Row & string)[],
  mask: (row: Row) => Promise<Row | null>,
): Promise<void> {
  const reading = store.$client.prepare<[number], Row>(
    `select ${columns.join()} from ${table} where rowid = ?`,
  )
  const assignments = columns.map((column) => `${column} = @${column}`).join()
  // "Or replace", since two titles may differ only in a secret.
  const writing = store.$client.prepare(`update or replace ${table} set ${assignments} where rowid = @id`)
  for (const id of selectColumn<number>(store, `select rowid from ${table}`)) {
    const row = reading.get(id)
    const masked = row && (await mask(row))
    if (masked) writing.run({ ...masked, id })
  }
}

async function maskColumns(row: Record<string, unknown>): Promise<typeof row | null> {
  return (await maskFields(row, true)) ? row : null
}

async function maskItems(batch: { item_hashes: Uint8Array; items: string }): Promise<typeof batch | null> {
  const items = readStored(() => unpackItems({ itemHashes: batch.item_hashes, items: batch.items }, 0))
  return (await maskFields(items, false))
    ? { ...batch, items: packRows({ requests: [], rounds: [], items }).items }
    : null
}

async function maskMetadata(row: { metadata: string }): Promise<typeof row | null> {
  const metadata: object = readStored(() => JSON.parse(row.metadata))
  return (await maskFields(metadata, false)) ? { metadata: JSON.stringify(metadata) } : null
}

/** The old bytes stay in the file until `scrub`, and in derived rows until those are cleared. */
export async function maskRows(store: Store): Promise<void> {
  const { $client } = store
  // The driver's own transactions cannot wait for a promise.
  $client.exec('begin')
  try {
    await rewrite(store, 'batches', ['item_hashes', 'items'], maskItems)
    await rewrite(store, 'transcripts', ['metadata'], maskMetadata)
    await rewrite(store, 'round_sightings', ['summary', 'focus'], maskColumns)
    await rewrite(store, 'title_hints', ['title'], maskColumns)
    $client.exec('commit')
  } finally {
    if ($client.inTransaction) $client.exec('rollback')
  }
}
