import type { SimulatedFile } from '../file-set.ts'
import { MINUTE_MS } from '../time.ts'
import { type PlantedCall, type PlantedRound, type Truth, truthOfLedgers } from '../truth.ts'
import { copyLiveContext } from './fork.ts'
import { Lane } from './lane.ts'
import { LaneScript } from './lane-script.ts'
import { Session, type TranscriptOptions } from './session.ts'
import { type Turn, writeTurnEnd } from './turn-end.ts'

/** A scripted Claude Code session, with its subagents. */
export class ClaudeTranscript extends LaneScript {
  readonly sessionId: string
  /** Its own file, relative to a HOME. */
  readonly path: string
  private readonly options: TranscriptOptions

  constructor(options: TranscriptOptions = {}) {
    const { model = 'claude-opus-4-6', baselineTokens = 20_000, agentId = null } = options
    const session = new Session(options)
    const path = agentId === null ? session.mainPath : session.agentPath(agentId)
    super(new Lane(session, { model, baselineTokens, agentId, path }))
    this.sessionId = session.id
    this.path = path
    this.options = options
  }

  /** The truth of several transcripts read together, counting once what forks share. */
  static truthOf(transcripts: ClaudeTranscript[]): Truth {
    const sessions = transcripts.map((transcript) => transcript.lane.session)
    return truthOfLedgers(sessions.filter(({ files }) => files.bytes > 0).map(({ ledger }) => ledger))
  }

  /** The size of all its files so far. */
  get bytes(): number {
    return this.lane.session.files.bytes
  }

  get calls(): PlantedCall[] {
    return this.lane.session.calls
  }

  get rounds(): PlantedRound[] {
    return this.lane.session.ledger.rounds
  }

  get recordCount(): number {
    return this.lane.session.files.recordCount
  }

  /** Writes the bookkeeping that the client adds when it hands back to the user. */
  endTurn(turn: Turn): this {
    writeTurnEnd(this.lane, turn)
    return this
  }

  /** Titles the session as its client would by itself, or as the user would. */
  title(text: string, { isCustom = false }: { isCustom?: boolean } = {}): this {
    const { sessionId } = this
    if (isCustom) return this.raw({ type: 'custom-title', customTitle: text, sessionId })
    if (!this.lane.session.client.writesAttachments) return this.titleOf(this, text)
    return this.raw({ type: 'ai-title', aiTitle: text, sessionId })
  }

  /** Writes into this file a `summary` record that titles `other`. */
  titleOf(other: ClaudeTranscript, text: string): this {
    return this.raw({ type: 'summary', summary: text, leafUuid: other.lane.lastUuid })
  }

  /** Starts a new session, a minute later, from a copy of the live context. It has files of its own. */
  fork(options: Pick<TranscriptOptions, 'sessionId' | 'startAtMs'> = {}): ClaudeTranscript {
    const fork = new ClaudeTranscript({
      ...this.options,
      model: this.lane.model,
      sessionId: options.sessionId ?? this.lane.session.random.uuid(),
      startAtMs: options.startAtMs ?? this.nowMs + MINUTE_MS,
    })
    copyLiveContext(this.lane, fork.lane)
    fork.standingConfig = this.standingConfig
    return fork
  }

  files(): SimulatedFile[] {
    return this.lane.session.files.list()
  }

  /** Writes its files under `home`. A later call appends only the new lines, as a live session does. */
  write(home: string): this {
    this.lane.session.files.write(home)
    return this
  }

  /** What a reader of this transcript's files alone should find. */
  truth(): Truth {
    return ClaudeTranscript.truthOf([this])
  }
}
