import { OUTCOMES, type Outcome } from '@tidemark/contract/v1/enums'
import { type Lane, type LaneItem, MAIN_LANE, type Session } from '../sessions/index.ts'
import { relativeTo, resolvePath } from '../text/shell/index.ts'
import type { UserCommands } from './actions.ts'
import type { Check } from './checks.ts'
import { closingReplies, findClaim } from './claims.ts'
import { type CommandVerdict, judgeCommand } from './judge-command.ts'
import { toLabel } from './labels.ts'
import { pairCalls } from './pair-calls.ts'
import { isProjectFile } from './places.ts'
import { findVerifications } from './verifications.ts'

const EVIDENCE_PER_RUNG = 3

type Mark = { item: LaneItem; label: string }

type FinishedUse = { call: LaneItem; result: LaneItem }
export type JudgedUse = FinishedUse & CommandVerdict

export type SessionOutcome = {
  outcome: Outcome
  /** The last few items of each rung that was reached, lowest rung first: a reply, or a call. */
  evidence: (Mark & { rung: Outcome })[]
  /** The call of every commit. */
  commits: Mark[]
  /** Results: every error, and every failed check that its exit status hides. */
  failures: { item: LaneItem; label: string | null }[]
  /** The session's own finished calls, all lanes merged by time, each with what it proved. */
  uses: JudgedUse[]
}

const NO_VERDICT: CommandVerdict = {
  mainCommand: null,
  changedPaths: [],
  checks: [],
  commits: [],
  shipments: [],
  checkouts: [],
}

/** The session's own finished calls, all lanes merged by time. Each lane keeps its order, whatever its clock says. */
function usesInOrder(session: Session): FinishedUse[] {
  const timed = session.lanes.flatMap((lane) => {
    let atMs = 0
    return pairCalls(lane).flatMap(({ call, result }) => {
      atMs = Math.max(atMs, call.atMs ?? 0)
      return result === null || result.isInherited ? [] : [{ call, result, atMs }]
    })
  })
  return timed.filter(({ call }) => !call.isInherited).sort((a, b) => a.atMs - b.atMs)
}

function judgeUses(uses: FinishedUse[], projectFolder: string, userCommands: UserCommands): JudgedUse[] {
  const workFolders = new Set([projectFolder])
  return uses.map(({ call, result }) => {
    const { status, detail } = result
    if (call.tool === 'shell') {
      const shellCall = { command: call.text ?? '', excerpt: result.text ?? '', status, detail }
      const verdict = judgeCommand(shellCall, userCommands, [...workFolders])
      for (const checkout of verdict.checkouts) workFolders.add(resolvePath(projectFolder, checkout))
      return { call, result, ...verdict }
    }
    const path = call.path ?? result.path ?? '.'
    const isChange = call.tool === 'edit' && status === 'ok' && isProjectFile(path, [...workFolders])
    return { call, result, ...NO_VERDICT, changedPaths: isChange ? [path] : [] }
  })
}

/** Every finished call that a lane saw, inherited ones too. */
export function judgeLane(lane: Lane, projectFolder: string, userCommands: UserCommands): JudgedUse[] {
  const uses = pairCalls(lane).flatMap(({ call, result }) => (result === null ? [] : { call, result }))
  return judgeUses(uses, projectFolder, userCommands)
}

function describeCheck({ kind, isPassed, label }: Check): string {
  return `${kind === 'test' ? 'Tests' : 'Build'} ${isPassed ? 'passed' : 'failed'}: ${label}`
}

function describeChange(path: string, projectFolder: string): string {
  const resolved = resolvePath(projectFolder, path)
  if (resolved === projectFolder) return 'Changed files'
  return toLabel(`Changed ${relativeTo(resolved, projectFolder)}`)
}

function findClaims(session: Session): Mark[] {
  const replies = session.lanes.filter(({ lane }) => lane === MAIN_LANE).flatMap(closingReplies)
  return replies.flatMap((item) => {
    const claim = item.isInherited ? null : findClaim(item.text ?? '')
    return claim === null ? [] : [{ item, label: toLabel(claim) }]
  })
}

export function judgeSession(session: Session, userCommands: UserCommands): SessionOutcome {
  const projectFolder = resolvePath('.', session.metadata.cwd ?? '.')
  const uses = judgeUses(usesInOrder(session), projectFolder, userCommands)
  const marksOf = (labelsOf: (use: JudgedUse) => string[]): Mark[] =>
    uses.flatMap((use) => labelsOf(use).map((label) => ({ item: use.call, label })))

  const marks: Record<Outcome, Mark[]> = {
    none: [],
    claimed: findClaims(session),
    changed: marksOf(({ changedPaths }) =>
      changedPaths.slice(0, 1).map((path) => describeChange(path, projectFolder)),
    ),
    verified: findVerifications(uses).map(({ use, check }) => ({
      item: use.call,
      label: describeCheck(check),
    })),
    committed: marksOf(({ commits }) =>
      commits.map(({ sha, subject }) => toLabel(`${sha?.slice(0, 7) ?? ''} ${subject ?? ''}`) || 'Commit'),
    ),
    shipped: marksOf(({ shipments }) => shipments.map(({ label }) => label)),
  }

  return {
    outcome: OUTCOMES.findLast((rung) => marks[rung].length > 0) ?? 'none',
    evidence: OUTCOMES.flatMap((rung) =>
      marks[rung].slice(-EVIDENCE_PER_RUNG).map((mark) => ({ rung, ...mark })),
    ),
    commits: marks.committed,
    failures: uses.flatMap(({ result, checks }) => {
      const failed = checks.find(({ isPassed }) => !isPassed)
      if (failed) return [{ item: result, label: describeCheck(failed) }]
      return result.status === 'error' ? [{ item: result, label: toLabel(result.text ?? '') || null }] : []
    }),
    uses,
  }
}
