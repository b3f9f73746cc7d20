import type { CacheTtl } from '../context-window.ts'
import { FileSet } from '../file-set.ts'
import { Random } from '../random.ts'
import type { Ledger, PlantedCall } from '../truth.ts'
import { type Client, clientOf } from './client.ts'

export type TranscriptOptions = {
  sessionId?: string
  /** Default `/home/demo/app`. */
  cwd?: string
  gitBranch?: string
  /** Default `claude-opus-4-6`. */
  model?: string
  /** Decides the generation of the format. The default, 2.1.237, has no stubs and no summarising calls. */
  clientVersion?: string
  /** Default 2026-03-02 at 14:00 UTC. */
  startAtMs?: number
  /** Left out, it follows from the other options, so transcripts that differ in any of them share no ids. */
  seed?: number
  /** Writes only this subagent's file, as when its parent's is missing. */
  agentId?: string
  /** Default `5m`. */
  cacheTtl?: CacheTtl
  /** The system prompt and tools. Default 20,000. */
  baselineTokens?: number
}

/** What the lanes of one session share: settings, clock, files and ledger. */
export class Session {
  readonly id: string
  readonly cwd: string
  readonly gitBranch: string
  readonly client: Client
  readonly cacheTtl: CacheTtl
  readonly random: Random
  readonly ledger: Ledger
  /** The ordinary requests that it made itself. */
  readonly calls: PlantedCall[] = []
  readonly files = new FileSet()
  nowMs: number

  constructor(options: TranscriptOptions) {
    const { seed, sessionId, agentId, cwd } = options
    this.random = seed === undefined ? new Random(options) : new Random(seed, sessionId, agentId, cwd)
    this.id = sessionId ?? this.random.uuid()
    this.cwd = cwd ?? '/home/demo/app'
    this.gitBranch = options.gitBranch ?? 'main'
    this.client = clientOf(options.clientVersion ?? '2.1.237')
    this.cacheTtl = this.client.splitsCacheWrites ? (options.cacheTtl ?? '5m') : '5m'
    this.nowMs = options.startAtMs ?? Date.UTC(2026, 2, 2, 14)
    this.ledger = { sessionId: this.id, requests: new Map(), rounds: [] }
  }

  get timestamp(): string {
    return new Date(this.nowMs).toISOString()
  }

  get mainPath(): string {
    return `${this.folder}/${this.id}.jsonl`
  }

  agentPath(agentId: string): string {
    if (this.client.subagentPlace === 'inline') return this.mainPath
    if (this.client.subagentPlace === 'beside') return `${this.folder}/agent-${agentId}.jsonl`
    return this.nestedPath(`agent-${agentId}.jsonl`)
  }

  nestedPath(name: string): string {
    return `${this.folder}/${this.id}/subagents/${name}`
  }

  /** The absolute form of a path in the project. */
  resolve(path: string): string {
    return /^([/\\]|[a-z]:)/i.test(path) ? path : `${this.cwd}/${path}`
  }

  apiId(prefix: 'msg' | 'req' | 'toolu'): string {
    return `${prefix}_01${this.random.hex(22)}`
  }

  private get folder(): string {
    return `.claude/projects/${this.cwd.replace(/[^a-z0-9]/gi, '-')}`
  }
}
