/** The facts that tool calls show: failures, commands that worked, commits and files. */
import { commitMessageIn, type JudgedUse } from '../outcomes/index.ts'
import type { FileUse } from '../reads/index.ts'
import type { LaneItem } from '../sessions/index.ts'
import { isInside } from '../shell/index.ts'
import { draftFact } from './draft.ts'
import { commandKey, type Failure, hasFailed } from './failures.ts'
import type { Fact } from './ledger.ts'
import { MAX_PASSAGE_CHARS, plain, shorten } from './passages.ts'
import { referenceFacts } from './references.ts'
import { postedFacts } from './stated-facts.ts'
import { likeness, SHORT_HASH_CHARS, termsOf } from './terms.ts'

const MAX_COMMAND_CHARS = 160
/** A like command that works within this many calls is the failed one, put right. */
const RETRY_CALL_COUNT = 4
const RETRY_LIKENESS = 0.4
/** Anyone would think of these again. */
const ROUTINE =
  /^(?:cd \S+ && )?(?:git (?!show \S+:|bisect|worktree|rebase|cherry-pick|config)\S+|jj|ls|cat|cd|pwd|echo|printf|head|tail|wc|grep|rg|find|fd|sed|awk|nl|tree|which|mkdir|rm|cp|mv|touch|sleep|diff|stat|file|test|for|if|true|#)(?:\s|$)/
const TRAILER = /^[\w-]+-(?:[Bb]y|Id|Checkpoint): |Generated with /

const commandOf = ({ call }: JudgedUse): string => shorten(plain(call.text ?? ''), MAX_COMMAND_CHARS)

const hasWorked = (use: JudgedUse): boolean => use.result.status === 'ok' && !hasFailed(use)

/** What shows that a failure is over: its command working, or for a check, any check of its kind passing. */
function remedyKeys(use: JudgedUse, isPassed: boolean): string[] {
  const kinds = use.checks.filter((check) => check.isPassed === isPassed).map(({ kind }) => kind)
  return [commandKey(use), ...kinds, ...(isPassed && kinds.includes('test') ? ['build'] : [])]
}

function failureFact({ use, error, key }: Failure): Fact {
  const known = { source: 'tool', subject: key, claim: error } as const
  const { call, result, checks } = use
  if (call.tool !== 'shell')
    return draftFact(result, {
      ...known,
      kind: 'error',
      text: `${call.name} failed: ${error}`,
      importance: 0.15,
    })
  const text = `\`${commandOf(use)}\` failed: ${error}`
  if (checks.some(({ isPassed }) => !isPassed))
    return draftFact(result, { ...known, kind: 'error', text, importance: 0.7 })
  const importance = ROUTINE.test(call.text ?? '') ? 0.25 : 0.4
  return draftFact(result, { ...known, kind: 'failed-attempt', text, importance })
}

function findRetry(uses: JudgedUse[], index: number): JudgedUse | undefined {
  const termsOfCall = ({ call }: JudgedUse): Set<string> => termsOf(call.text ?? call.path ?? '')
  const [failed, ...next] = uses.slice(index, index + 1 + RETRY_CALL_COUNT)
  if (!failed || failed.checks.length > 0) return undefined
  const terms = termsOfCall(failed)
  return next.find((use) => hasWorked(use) && likeness(terms, termsOfCall(use)) >= RETRY_LIKENESS)
}

/** A failure is over when its command works, or fails in another way. */
export function failureFacts(uses: JudgedUse[], failures: Failure[]): Fact[] {
  const facts = new Map(failures.map((failure) => [failure.use, failureFact(failure)]))
  const open = new Map<string, Fact[]>()
  const settle = (key: string, { result }: JudgedUse): void => {
    for (const failed of open.get(key) ?? []) failed.settledBy ??= result
    open.delete(key)
  }
  for (const [index, use] of uses.entries()) {
    const fact = facts.get(use)
    if (fact) {
      settle(commandKey(use), use)
      fact.settledBy = findRetry(uses, index)?.result ?? null
      for (const key of remedyKeys(use, false)) open.set(key, [...(open.get(key) ?? []).slice(-50), fact])
    } else if (hasWorked(use)) for (const key of remedyKeys(use, true)) settle(key, use)
  }
  return [...facts.values()]
}

function commitFacts({ call, result, commits }: JudgedUse): Fact[] {
  return commits.flatMap(({ sha, subject }) => {
    const hash = sha?.slice(0, SHORT_HASH_CHARS) ?? null
    const lines = (commitMessageIn(call.text ?? '', subject) ?? subject ?? '').split('\n')
    const message = plain(lines.filter((line) => line.trim() !== '' && !TRAILER.test(line)).join(' … '))
    if (hash === null && message === '') return []
    const text = shorten(`Commit${hash === null ? '' : ` ${hash}`}: ${message}`, MAX_PASSAGE_CHARS)
    const known = { text, claim: subject ?? '', subject: hash, repeats: [result] }
    return draftFact(call, { ...known, kind: 'commit', source: 'tool', importance: 0.45 })
  })
}

/** A reason, if the user gave one, is among their own words. */
export function refusalFacts(use: JudgedUse): Fact[] {
  const { call, result } = use
  if (result.status !== 'refused' || call.tool !== 'shell') return []
  const known = {
    text: `\`${commandOf(use)}\` was refused`,
    claim: commandKey(use),
    subject: commandKey(use),
  }
  return [draftFact(result, { ...known, kind: 'rejected', source: 'tool', importance: 0.4 })]
}

export function successFacts(use: JudgedUse): Fact[] {
  const { call, result, checks, shipments } = use
  if (call.tool !== 'shell') return []
  const facts = [
    ...commitFacts(use),
    ...shipments.flatMap(({ label }) => referenceFacts(result, label, 'tool', 0.7)),
  ]
  if (hasFailed(use) || result.status === 'refused' || result.status === 'cancelled') return facts
  if (use.commits.length === 0) facts.push(...postedFacts(call))
  if (checks.length === 0 && ROUTINE.test(call.text ?? '')) return facts
  const known = { text: `\`${commandOf(use)}\` worked`, claim: commandKey(use), subject: commandKey(use) }
  return [
    ...facts,
    draftFact(call, {
      ...known,
      kind: 'command',
      source: 'tool',
      importance: checks.length > 0 ? 0.3 : 0.2,
    }),
  ]
}

export function fileFacts(fileUses: FileUse[], folder: string): Fact[] {
  const facts = new Map<string, Fact>()
  const add = (item: LaneItem, kind: 'file-edited' | 'file-read', path: string): void => {
    const known = facts.get(kind + path)
    if (known) return void known.repeats.push(item)
    const shown = isInside(path, folder) ? path.slice(folder.length + 1) : path
    const [verb, importance] = kind === 'file-edited' ? ['Edited', 0.25] : ['Read', 0.1]
    facts.set(
      kind + path,
      draftFact(item, { kind, text: `${verb} ${shown}`, subject: path, source: 'tool', importance }),
    )
  }
  for (const { kind, path, item } of fileUses) {
    if (item.kind === 'call' && path !== folder)
      add(item, kind === 'edit' ? 'file-edited' : 'file-read', path)
  }
  return [...facts.values()]
}
