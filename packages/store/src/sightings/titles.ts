/** Titles for sessions that neither the user nor the client has named. */
import { dirname, sep } from 'node:path'
import { type Item, MAIN_LANE, type Transcript } from '@tidemark/analysis/sessions'
import { toTitle } from '@tidemark/analysis/summary'
import { and, between, eq, isNotNull, sql } from 'drizzle-orm'
import { inTransaction, perStore, type Store } from '../database/index.ts'
import { summaries } from '../schema/counts.ts'
import { files, sessions, titleHints, transcripts } from '../schema/sources.ts'
import { loadItemBatches, loadRecordKeys } from './transcript-rows.ts'

export type TitleHint = { recordKey: number; title: string }

const statements = perStore((store) => ({
  addHint: store
    .insert(titleHints)
    .values({
      directory: sql.placeholder('directory'),
      recordKey: sql.placeholder('recordKey'),
      title: sql.placeholder('title'),
      isNew: true,
    })
    .onConflictDoNothing()
    .prepare(),
  hintsIn: store
    .select({ recordKey: titleHints.recordKey, title: titleHints.title })
    .from(titleHints)
    .where(eq(titleHints.directory, sql.placeholder('directory')))
    .prepare(),
  derivedBetween: store
    .select({ transcriptId: transcripts.id, key: sessions.key, title: summaries.title })
    .from(files)
    .innerJoin(transcripts, eq(transcripts.fileId, files.id))
    .innerJoin(sessions, eq(sessions.key, transcripts.sessionKey))
    .innerJoin(summaries, eq(summaries.key, sessions.key))
    .where(
      and(
        between(files.path, sql.placeholder('first'), sql.placeholder('last')),
        isNotNull(sessions.firstPassStamp),
      ),
    )
    .prepare(),
}))

/** By record key. Of several titles for one record, the first in the alphabet counts. */
type Hints = Map<number, string>

/** The writer's copy of each directory's hints. */
const knownHints = perStore(() => new Map<string, Hints>())

function noteHint(hints: Hints | undefined, { recordKey, title }: TitleHint): void {
  if (title <= (hints?.get(recordKey) ?? title)) hints?.set(recordKey, title)
}

export function saveTitleHints(store: Store, sources: { path: string; hints: TitleHint[] }[]): void {
  for (const { path, hints } of sources) {
    const directory = dirname(path)
    for (const hint of hints) {
      statements(store).addHint.run({ directory, ...hint })
      noteHint(knownHints(store).get(directory), hint)
    }
  }
}

function loadHints(store: Store, directory: string): Hints {
  const known = knownHints(store).get(directory)
  if (known) return known
  const hints: Hints = new Map()
  for (const hint of statements(store).hintsIn.all({ directory })) noteHint(hints, hint)
  knownHints(store).set(directory, hints)
  return hints
}

function findLatestHint(store: Store, transcriptId: number, hints: Hints): string | undefined {
  if (hints.size === 0) return undefined
  const recordKey = loadRecordKeys(store, transcriptId).findLast((key) => hints.has(key))
  return recordKey === undefined ? undefined : hints.get(recordKey)
}

/** A hint can come after its session has been derived. Marks those sessions to be derived again. */
export function applyNewHints(store: Store): void {
  const isNew = eq(titleHints.isNew, true)
  const changed = store
    .selectDistinct({ directory: titleHints.directory })
    .from(titleHints)
    .where(isNew)
    .all()
  if (changed.length === 0) return
  inTransaction(store, () => {
    for (const { directory } of changed) {
      const hints = loadHints(store, directory)
      const range = { first: directory + sep, last: `${directory}${sep}\u{10ffff}` }
      for (const { transcriptId, key, title } of statements(store).derivedBetween.all(range)) {
        const hint = findLatestHint(store, transcriptId, hints)
        if (hint && toTitle(hint) !== title)
          store.update(sessions).set({ firstPassStamp: null }).where(eq(sessions.key, key)).run()
      }
    }
    store.update(titleHints).set({ isNew: false }).where(isNew).run()
  })
}

/** The first prompt, else the first slash command. */
function findOpening(store: Store, transcriptId: number): string | null {
  let command: Item | undefined
  for (const items of loadItemBatches(store, transcriptId)) {
    const prompt = items.find(({ kind, lane }) => kind === 'prompt' && lane === MAIN_LANE)
    if (prompt?.text) return prompt.text
    command ??= items.find(({ kind, lane }) => kind === 'command' && lane === MAIN_LANE)
  }
  return command ? `${command.name ?? ''} ${command.text ?? ''}` : null
}

export function findFallbackTitle(store: Store, { transcriptId, path }: Transcript): string | null {
  return (
    findLatestHint(store, transcriptId, loadHints(store, dirname(path))) || findOpening(store, transcriptId)
  )
}
