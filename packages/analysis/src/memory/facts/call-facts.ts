/** The facts that tool calls show: failures, commands that worked, commits and files. */
import { commitMessageIn, type JudgedUse } from '../../outcomes/index.ts'
import type { LaneItem } from '../../sessions/index.ts'
import { relativeTo } from '../../text/shell/index.ts'
import type { FileUse } from '../../window/index.ts'
import { commandKey, type Failure, hasCallFailed } from '../history/failures.ts'
import { MAX_PASSAGE_CHARS, plain, shorten } from '../prose/passages.ts'
import { SHORT_HASH_CHARS } from '../prose/terms.ts'
import { draftFact, type Fact } from './fact.ts'
import { referenceFacts } from './references.ts'
import { postedFacts } from './stated-facts.ts'

const MAX_COMMAND_CHARS = 160
/** Routine commands are no facts, since the agent would think of them again. */
const ROUTINE =
  /^(?:cd \S+ && )?(?:git (?!show \S+:|bisect|worktree|rebase|cherry-pick|config)\S+|jj|ls|cat|cd|pwd|echo|printf|head|tail|wc|grep|rg|find|fd|sed|awk|nl|tree|which|mkdir|rm|cp|mv|touch|sleep|diff|stat|file|test|for|if|true|#)(?:\s|$)/
const TRAILER = /^[\w-]+-(?:[Bb]y|Id|Checkpoint): |Generated with /

const commandOf = ({ call }: JudgedUse): string => shorten(plain(call.text ?? ''), MAX_COMMAND_CHARS)

function commandFact(use: JudgedUse, item: LaneItem, kind: Fact['kind'], outcome: string): Fact {
  const [text, key] = [`\`${commandOf(use)}\` ${outcome}`, commandKey(use)]
  return draftFact(item, { kind, text, claim: key, subject: key, source: 'tool' })
}

export function failureFact({ use, error, key }: Failure): Fact {
  const { call, result, checks } = use
  const isShell = call.tool === 'shell'
  const kind = isShell && checks.every(({ isPassed }) => isPassed) ? 'failed-attempt' : 'error'
  const text = `${isShell ? `\`${commandOf(use)}\`` : call.name} failed: ${error}`
  return draftFact(result, { kind, text, source: 'tool', subject: key, claim: error })
}

function commitFacts({ call, result, commits }: JudgedUse): Fact[] {
  return commits.flatMap(({ sha, subject }) => {
    const hash = sha?.slice(0, SHORT_HASH_CHARS) ?? null
    const lines = (commitMessageIn(call.text ?? '', subject) ?? subject ?? '').split('\n')
    const message = plain(lines.filter((line) => line.trim() !== '' && !TRAILER.test(line)).join(' … '))
    if (hash === null && message === '') return []
    const text = shorten(`Commit${hash === null ? '' : ` ${hash}`}: ${message}`, MAX_PASSAGE_CHARS)
    const known = { text, claim: subject ?? '', subject: hash, repeats: [result] }
    return draftFact(call, { ...known, kind: 'commit', source: 'tool' })
  })
}

/** The fact that a command was refused. Any reason that the user gave is a fact of its own. */
export function refusalFacts(use: JudgedUse): Fact[] {
  const { call, result } = use
  if (result.status !== 'refused' || call.tool !== 'shell') return []
  return [commandFact(use, result, 'rejected', 'was refused')]
}

export function successFacts(use: JudgedUse): Fact[] {
  const { call, result, checks, shipments } = use
  if (call.tool !== 'shell') return []
  const facts = [
    ...commitFacts(use),
    ...shipments.flatMap(({ label }) => referenceFacts(result, label, 'tool')),
  ]
  if (hasCallFailed(use) || result.status === 'refused' || result.status === 'cancelled') return facts
  if (use.commits.length === 0) facts.push(...postedFacts(call))
  if (checks.length === 0 && ROUTINE.test(call.text ?? '')) return facts
  return [...facts, commandFact(use, call, 'command', 'worked')]
}

export function fileFacts(fileUses: FileUse[], folder: string): Fact[] {
  const facts = new Map<string, Fact>()
  const add = (item: LaneItem, kind: 'file-edited' | 'file-read', path: string): void => {
    const known = facts.get(kind + path)
    if (known) return void known.repeats.push(item)
    const shown = relativeTo(path, folder)
    const verb = kind === 'file-edited' ? 'Edited' : 'Read'
    facts.set(kind + path, draftFact(item, { kind, text: `${verb} ${shown}`, subject: path, source: 'tool' }))
  }
  for (const { kind, path, item } of fileUses) {
    if (item.kind === 'call' && path !== folder)
      add(item, kind === 'edit' ? 'file-edited' : 'file-read', path)
  }
  return [...facts.values()]
}
