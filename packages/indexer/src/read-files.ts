/** The work of a reader thread: from files to rows that are ready to store. */
import type { FileReading, FileRow } from '@tidemark/store/sightings'
import { isAllUnknown, READERS, type Reader, type Reading, readerFor } from '@tidemark/transcripts'
import { explainError, type FoundFile, isLockError } from './discover.ts'
import { toRows } from './to-rows.ts'

export type Checkpoint = Pick<FileRow, 'agent' | 'readerVersion' | 'cursor' | 'tally'>
export type ReadJob = { found: FoundFile; checkpoint: Checkpoint; budgetBytes: number }
export type JobResult = FileReading & Pick<Reading, 'longLineBytes'>

function chooseReader({ found, checkpoint }: ReadJob): Reader | undefined {
  const agent = checkpoint.agent ?? found.source.agent
  return agent === null ? READERS.find((reader) => reader.recognises(found.path)) : readerFor(agent)
}

/** A failure keeps the checkpoint and takes the stamp, so the file is tried again only once it changes. */
function withoutRows({ found, checkpoint }: ReadJob, error: string | null): FileReading {
  const { path, source, stamp, changedAtMs, bytes } = found
  const file = { ...checkpoint, path, folder: source.path, stamp, changedAtMs, bytes, error, isGone: false }
  return { file, isRestarted: false, hasMore: false, sessions: [], titleHints: [] }
}

/** A locked file gets a stamp that never matches, so that the next sweep tries it again. */
function afterError(job: ReadJob, error: unknown): FileReading {
  const reading = withoutRows(job, explainError(error))
  return isLockError(error)
    ? { ...reading, file: { ...reading.file, stamp: 'locked', changedAtMs: Date.now() } }
    : reading
}

async function readFile(job: ReadJob): Promise<JobResult> {
  const { found, checkpoint } = job
  if (found.error !== null) return withoutRows(job, found.error)
  const reader = chooseReader(job)
  if (!reader)
    return withoutRows(job, found.bytes === 0 ? null : 'Not a transcript of any agent that Tidemark reads.')
  const savedCursor = checkpoint.readerVersion === reader.version ? checkpoint.cursor : null
  const reading = reader.read(found.path, savedCursor, job.budgetBytes)
  const { events, cursor, tally, isRestarted, hasMore, longLineBytes } = reading
  if (isRestarted && events.length === 0 && isAllUnknown(tally))
    return withoutRows(job, `Not a transcript of ${reader.name}.`)
  const file = {
    ...withoutRows(job, null).file,
    agent: reader.agent,
    readerVersion: reader.version,
    stamp: hasMore ? null : found.stamp,
    cursor,
    tally,
  }
  const names = reader.outsideNamesOf?.(found.path)
  for (const event of events)
    if (event.type === 'session')
      Object.assign(event.metadata, event.metadata.hasMainLane ? names : names?.cwd && { cwd: names.cwd })
  const { sessions, titleHints } = await toRows(reader.agent, events)
  for (const { metadata } of sessions) metadata.writtenByMs = found.changedAtMs
  return { file, isRestarted, hasMore, longLineBytes, sessions, titleHints }
}

export async function readFiles(jobs: ReadJob[]): Promise<JobResult[]> {
  const readings: JobResult[] = []
  for (const job of jobs) readings.push(await readFile(job).catch((error) => afterError(job, error)))
  return readings
}
