import { statSync } from 'node:fs'
import { groupBy, sortBy, sumOf } from '@tidemark/analysis/lists'
import { configPath } from '@tidemark/config/paths'
import type { Sources } from '@tidemark/contract/pages/sources'
import { countOf, formatBytes } from '@tidemark/contract/words/format'
import { indexPath } from '@tidemark/store/database'
import {
  type FileGroup,
  hasPulledSessions,
  loadNotableFiles,
  queryUnpriced,
  sumFiles,
} from '@tidemark/store/queries'
import { loadFolders } from '@tidemark/store/sightings'
import { listSupplies, READERS, readerFor } from '@tidemark/transcripts'
import type { Context } from './context.ts'
import { describeMachines } from './machines.ts'
import { unpricedName } from './money.ts'

type File = ReturnType<typeof loadNotableFiles>[number]
type Coverage = Omit<Sources, 'headline' | 'unpricedModels' | 'machines'>

const LISTED_PROBLEM_FILES = 200

const countFiles = (groups: FileGroup[]): number => sumOf(groups, ({ fileCount }) => fileCount)

function unknownRecords(files: File[]): Sources['unknownRecords'] {
  const rows = new Map<string, Sources['unknownRecords'][number]>()
  for (const { agent, tally } of files) {
    if (agent === null) continue
    const agentName = readerFor(agent).name
    for (const [type, count] of tally?.unknownTypes ?? []) {
      const row = rows.get(`${agent} ${type}`) ?? { agentName, type, count: 0, fileCount: 0 }
      rows.set(`${agent} ${type}`, { ...row, count: row.count + count, fileCount: row.fileCount + 1 })
    }
  }
  return sortBy([...rows.values()], ({ count }) => count, 'desc')
}

function unpricedModels(context: Context): Sources['unpricedModels'] {
  const rows = queryUnpriced(context.store).map(({ requestCount, tokens, sessionKeys, ...pricing }) => ({
    model: unpricedName(pricing),
    requestCount,
    tokens,
    sessionCount: sessionKeys.length,
  }))
  return sortBy(rows, ({ tokens }) => tokens, 'desc')
}

/** What was read and what was not. It needs no prices, so any command can afford to warn from it. */
export function coverage({ store, dataDir }: Pick<Context, 'store' | 'dataDir'>): Coverage {
  const groups = sumFiles(store)
  const read = groups.filter(({ isGone }) => !isGone)
  const byFolder = groupBy(read, ({ folder }) => folder)
  const notable = loadNotableFiles(store)
  const problemFiles = notable
    .map(({ path, error, tally }) => ({ path, error, skips: tally?.skips ?? [] }))
    .filter(({ error, skips }) => error !== null || skips.length > 0)
  const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0
  return {
    indexPath: indexPath(dataDir),
    indexBytes: sizeOf(indexPath(dataDir)) + sizeOf(`${indexPath(dataDir)}-wal`),
    configPath: configPath(dataDir),
    folders: loadFolders(store).map(({ path, agent, origin, state }) => ({
      path,
      agentName: agent && readerFor(agent).name,
      origin,
      state,
      fileCount: countFiles(byFolder.get(path) ?? []),
      bytes: sumOf(byFolder.get(path) ?? [], ({ bytes }) => bytes),
    })),
    fileCount: countFiles(read),
    bytes: sumOf(read, ({ bytes }) => bytes),
    recordCount: sumOf(read, ({ recordCount }) => recordCount),
    goneFileCount: countFiles(groups) - countFiles(read),
    skippedLineCount: sumOf(
      problemFiles.flatMap(({ skips }) => skips),
      ({ lineCount }) => lineCount,
    ),
    problemFiles: problemFiles.slice(0, LISTED_PROBLEM_FILES),
    problemFileCount: problemFiles.length,
    unknownRecords: unknownRecords(notable),
    isPooled: hasPulledSessions(store),
    agents: READERS.map(({ agent, name, retention, supplies }) => ({
      name,
      retention,
      supplies: listSupplies(supplies),
      fileCount: countFiles(read.filter((group) => group.agent === agent)),
    })),
  }
}

export function describeCoverage({
  fileCount,
  bytes,
  goneFileCount,
  problemFileCount,
  folders,
  isPooled,
}: Coverage): string {
  if (fileCount + problemFileCount + goneFileCount === 0 && isPooled)
    return 'Every session here comes from another machine.'
  if (fileCount + problemFileCount === 0) {
    const kept = goneFileCount > 0 ? `; the index still holds ${countOf(goneFileCount, 'deleted file')}` : ''
    return `No transcripts found in the ${countOf(folders.length, 'place')} looked in${kept}.`
  }
  const rest =
    problemFileCount === 0
      ? 'nothing was skipped'
      : `${countOf(problemFileCount, 'file')} could not be read in full`
  return `Read ${countOf(fileCount, 'file')} (${formatBytes(bytes)}); ${rest}.`
}

export function sources(context: Context): Sources {
  const figures = coverage(context)
  return {
    headline: describeCoverage(figures),
    ...figures,
    unpricedModels: unpricedModels(context),
    machines: describeMachines(context),
  }
}
