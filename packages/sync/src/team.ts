/** What a machine can ask of the team's database. `postgres/` is the one implementation. */

/** Syncing failed. The message tells the user what to do, and never holds a password. */
export class SyncError extends Error {}

export type Machine = {
  /** A UUID that the machine chose. */
  id: string
  /** The order of joining, set by the server. */
  position: number
  name: string
  /** The database role that added the machine. */
  person: string
  /** The revision of its latest copy, or 0. A machine's revisions commit in order. */
  revision: number
  /** Changes with every push, so a data folder that was copied or restored finds its own stale. */
  token: string
}

export type SessionName = { agent: string; sessionId: string }

export const joinName = ({ agent, sessionId }: SessionName): string => `${agent} ${sessionId}`

export type SessionFigures = {
  startedAtMs: number | null
  endedAtMs: number | null
  recordCount: number
  hasMainLane: boolean
  isAutomated: boolean
  repository: string | null
  branch: string | null
  outcome: string | null
  peakContextTokens: number | null
}

export type RequestFigures = {
  /** Opaque, and the same on every machine. */
  key: string
  atMs: number | null
  model: string | null
  repository: string | null
  branch: string | null
  /** False for usage that is no request. */
  isRequest: boolean
  inputTokens: number | null
  outputTokens: number | null
  cacheReadTokens: number | null
  cacheWriteTokens: number | null
  costUsd: number | null
}

export type RoundFigures = {
  /** Opaque, and the same on every machine. */
  key: string
  lane: string
  roundNumber: number
  atMs: number | null
  trigger: string
  model: string | null
  contextBeforeTokens: number | null
  contextAfterTokens: number | null
  costUsd: number | null
  isCostEstimated: boolean
  isCostPartial: boolean
}

/** One machine's account of one session. Other machines pull `body`, which is JSON; the figures fill the views. */
export type Copy = SessionName & {
  body: string
  session: SessionFigures
  requests: RequestFigures[]
  rounds: RoundFigures[]
}

export type PulledCopy = SessionName & {
  revision: number
  /** Null once the copy is withdrawn or forgotten. */
  body: string | null
}

export const MAX_BODY_BYTES = 64 * 1024 * 1024
export const MAX_ID_BYTES = 500

const isStorableId = (id: string): boolean =>
  Buffer.byteLength(id) <= MAX_ID_BYTES && id.isWellFormed() && !id.includes('\0')

export const isStorableName = ({ agent, sessionId }: SessionName): boolean =>
  isStorableId(agent) && isStorableId(sessionId)

/** A push is refused whole if one of its copies fails this. */
export const isStorable = (copy: Copy): boolean =>
  isStorableName(copy) &&
  Buffer.byteLength(copy.body) <= MAX_BODY_BYTES &&
  [...copy.requests, ...copy.rounds].every(({ key }) => isStorableId(key))

/** Each method rejects with a `SyncError`. Calls may overlap, and run one after another. */
export type Team = {
  /** The role that is connected. */
  person: string
  canWrite: boolean
  /** Everyone's machines, in order of joining. */
  listMachines(): Promise<Machine[]>
  /** Harmless if repeated. */
  addMachine(machine: Pick<Machine, 'id' | 'name' | 'token'>): Promise<void>
  renameMachine(id: string, name: string): Promise<void>
  /**
   * One transaction. False, with nothing written, unless the machine is this person's and its token is `token`. Skips
   * the sessions that this person has forgotten. `withdrawn` become tombstones, which a later push may fill again.
   */
  push(
    machineId: string,
    tokens: { token: string; nextToken: string },
    copies: Copy[],
    withdrawn: SessionName[],
  ): Promise<boolean>
  /** The sessions of which that machine of this person's, or else any, has a copy. */
  listOwnSessions(machineId?: string): Promise<SessionName[]>
  /** The sessions that this person has forgotten. */
  listForgotten(): Promise<SessionName[]>
  /** Leaves tombstones for the copies of all this person's machines, and bars them from later pushes. Tokens stay. */
  forget(sessions: SessionName[]): Promise<void>
  /** Lets forgotten sessions be pushed again. */
  unforget(sessions: SessionName[]): Promise<void>
  /** The next copies in order of revision: about 4 MB, but at least one. Empty at the end. */
  pull(machineId: string, afterRevision: number): Promise<PulledCopy[]>
  close(): Promise<void>
}
