import { z } from 'zod'
import { Count, Instant } from '../v1/common.ts'

export const SkipReason = z.enum(['damaged', 'too-large', 'unfinished'])
export type SkipReason = z.infer<typeof SkipReason>

const Skip = z.object({ reason: SkipReason, lineCount: Count, bytes: Count, firstLine: Count })

const Supply = z.object({
  label: z.string(),
  level: z.enum(['yes', 'partly', 'no']),
  note: z.string().nullable(),
})

/** `GET /api/internal/sources`. */
export const Sources = z.object({
  headline: z.string(),
  indexPath: z.string(),
  indexBytes: Count,
  configPath: z.string(),
  folders: z.array(
    z.object({
      path: z.string(),
      /** Null for a path that the user gave, where the agent is recognised file by file. */
      agentName: z.string().nullable(),
      origin: z.enum(['default', 'config', 'flag', 'demo']),
      state: z.enum(['read', 'missing', 'unreadable']),
      fileCount: Count,
      bytes: Count,
    }),
  ),
  fileCount: Count,
  bytes: Count,
  recordCount: Count,
  /** Files that have left the disk. Their rows stay. */
  goneFileCount: Count,
  skippedLineCount: Count,
  /** Files that could not be read, or only in part: the first 200 of `problemFileCount`. */
  problemFiles: z.array(z.object({ path: z.string(), error: z.string().nullable(), skips: z.array(Skip) })),
  problemFileCount: Count,
  unknownRecords: z.array(
    z.object({ agentName: z.string(), type: z.string(), count: Count, fileCount: Count }),
  ),
  unpricedModels: z.array(
    z.object({ model: z.string(), requestCount: Count, tokens: Count, sessionCount: Count }),
  ),
  /** Whether any session is another machine's. */
  isPooled: z.boolean(),
  /** By person and name. Empty until this index has synced. */
  machines: z.array(
    z.object({
      name: z.string(),
      person: z.string(),
      isOwn: z.boolean(),
      sessionCount: Count,
      lastActiveAt: Instant.nullable(),
    }),
  ),
  /** What each agent's own clean-up means for the history, and what its files can supply. */
  agents: z.array(
    z.object({
      name: z.string(),
      fileCount: Count,
      retention: z.string().nullable(),
      supplies: z.array(Supply),
    }),
  ),
})
export type Sources = z.infer<typeof Sources>

/** `GET /api/internal/safety`: what the data folder holds besides the index. */
export const Safety = z.object({
  /** Backups and set-aside indexes are listed newest first. */
  backups: z.array(z.object({ path: z.string(), at: z.string(), bytes: Count })),
  /** Damaged indexes, or missing ones (`wasEmpty`). `note` says in whole sentences what was recovered. */
  setAside: z.array(
    z.object({
      folder: z.string(),
      at: z.string(),
      note: z.string(),
      wasEmpty: z.boolean(),
      isNews: z.boolean(),
    }),
  ),
  forgotten: z.object({ path: z.string(), sessionCount: Count, projectCount: Count }),
})
export type Safety = z.infer<typeof Safety>
