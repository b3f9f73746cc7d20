/**
 * The list of what must not be indexed again. It lies outside the index, so that it also holds for a rebuilt one, and
 * has salted hashes only: it can confirm a guess, and tells nothing else but counts.
 */
import { createHmac, randomBytes, randomInt } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { plainPath, projectKey, readWorktreePath, spellingKey } from '@tidemark/analysis/sessions'
import type { Checkout, SessionMetadata } from '@tidemark/transcripts/events'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import writeFileAtomic from 'write-file-atomic'

const FORMAT_VERSION = 1
/** `projects` are single working folders. `roots` are folders and remotes with all their worktrees; `opaque` are sessions as other machines know them. 0.1.0 wrote neither. */
const KINDS = ['sessions', 'projects', 'roots', 'files', 'titles', 'opaque'] as const

type Kind = (typeof KINDS)[number]
type Stored = { version: number; salt: string; revision: number } & Record<Kind, string[]>

export type SessionName = { agent: string; sessionId: string }

function parse(path: string): Stored {
  const text = new TextDecoder().decode(readFileSync(path))
  let stored: Partial<Stored> | null = null
  try {
    stored = JSON.parse(text)
  } catch {
    // Refused below.
  }
  if (Number(stored?.version) > FORMAT_VERSION)
    throw new Error(`${path} was written by a newer version of Tidemark. Update Tidemark.`)
  const isWhole =
    typeof stored?.salt === 'string' &&
    Number.isInteger(stored.revision) &&
    KINDS.every((kind) => Array.isArray({ roots: [], opaque: [], ...stored }[kind]))
  if (isWhole) return stored as Stored
  throw new Error(
    `${path} is damaged, so Tidemark cannot tell what you had it forget. Restore it, or delete it to index everything again.`,
  )
}

/** Only the holder of the indexer's lock may save it. */
export class ForgottenList {
  /** An index that has been purged of all that is listed carries the same number. It is 0 while there is no list. */
  revision: number
  readonly path: string
  private readonly salt: string
  private readonly hashes = {} as Record<Kind, Set<string>>

  constructor(dataDir: string) {
    this.path = join(dataDir, 'forgotten.json')
    const stored = existsSync(this.path) ? parse(this.path) : null
    this.revision = stored?.revision ?? 0
    this.salt = stored?.salt ?? randomBytes(16).toString('hex')
    for (const kind of KINDS) this.hashes[kind] = new Set(stored?.[kind])
  }

  /** Differs once the list has been deleted and begun anew. Null while there is none. */
  get id(): string | null {
    return this.revision === 0 ? null : this.hash('files', '')
  }

  count(kind: Kind): number {
    return this.hashes[kind].size
  }

  has(kind: Kind, name: string): boolean {
    return this.count(kind) > 0 && this.hashes[kind].has(this.hash(kind, name))
  }

  add(kind: Kind, name: string): void {
    this.hashes[kind].add(this.hash(kind, name))
  }

  hasSession({ agent, sessionId }: SessionName): boolean {
    return (
      this.has('sessions', `${agent} ${sessionId}`) ||
      this.has('opaque', `${agent} ${toOpaqueKey(sessionId)}`)
    )
  }

  addSession({ agent, sessionId }: SessionName): void {
    this.add('sessions', `${agent} ${sessionId}`)
    this.add('opaque', `${agent} ${toOpaqueKey(sessionId)}`)
  }

  /** A subagent may work in any folder, so only the main lane's says which project a session is of. */
  hasProjectOf({ hasMainLane, cwd }: { hasMainLane: boolean | number; cwd: string | null }): boolean {
    return Boolean(hasMainLane) && cwd !== null && this.has('projects', spellingKey(cwd))
  }

  /** Whether a session that is new to the index is in a forgotten repository. The user has decided about stored ones. */
  hasRootOf(
    { cwd, remote, folderLinks }: Pick<SessionMetadata, 'cwd' | 'remote' | 'folderLinks'>,
    findCheckout: () => Pick<Checkout, 'mainFolder' | 'remote'> | undefined,
  ): boolean {
    if (cwd === null || this.count('roots') === 0) return false
    const checkout = findCheckout()
    const folders = [
      cwd,
      checkout?.mainFolder ?? folderLinks?.[cwd] ?? readWorktreePath(plainPath(cwd))?.folder,
    ]
    return [
      ...folders.map((folder) => folder && projectKey(folder)),
      (checkout?.remote ?? remote)?.toLowerCase(),
    ].some((root) => typeof root === 'string' && this.has('roots', root))
  }

  /** Makes a purge due, once the list is saved. The revision is random, so that a list begun anew cannot match an old index. */
  revise(): void {
    this.revision = randomInt(1, 2 ** 31)
  }

  save(): void {
    const lists = Object.fromEntries(KINDS.map((kind) => [kind, [...this.hashes[kind]].sort()]))
    const stored = { version: FORMAT_VERSION, salt: this.salt, revision: this.revision, ...lists }
    const text = `${JSON.stringify(stored, null, 1)}\n`
    // The library's own write takes a part for the whole, as on a full disk. Node's throws.
    writeFileAtomic.sync(this.path, '', {
      mode: 0o600,
      tmpfileCreated: (draft) => writeFileSync(draft, text),
    })
  }

  private hash(kind: Kind, name: string): string {
    return createHmac('sha256', this.salt).update(`${kind} ${name}`).digest('hex').slice(0, 32)
  }
}
