/** The pull requests that a session opened, or that its client linked it to. */
import { namePullRequest } from '@tidemark/transcripts/remote'
import { compareText } from '../lists.ts'
import { forgeAction, type JudgedUse } from '../outcomes/index.ts'
import { MAIN_LANE, type Session } from '../sessions/index.ts'
import { readSignals } from '../text/excerpts/index.ts'
import { optionValue, parseCommandLine } from '../text/shell/index.ts'
import { findLatest, isTopicBranch, namedBranch, placeRequests } from './branches.ts'

export type PullRequestClue = {
  url: string
  atMs: number
  lane: string
  /** A command opened it. Otherwise only the client's link is known. */
  isOpened: boolean
  /** Where the session then worked. */
  cwd: string | null
  checkedOut: string | null
  /** The branch that it was opened from, unless that is unknown or long-lived. */
  branch: string | null
}

/** `head` is the branch that the same call named or pushed, and `pushed` one that an earlier call did. */
type Sighting = Pick<PullRequestClue, 'url' | 'atMs' | 'lane' | 'isOpened'> & {
  head?: string | null
  pushed?: string | null
}

/** The arguments of each `gh` or `glab` in the call. */
function forgeCommands({ call }: JudgedUse): string[][] {
  const commands = (call.tool === 'shell' && parseCommandLine(call.text ?? '')) || []
  return commands.flatMap(({ program, args }) => (program === 'gh' || program === 'glab' ? [args] : []))
}

function pushedBy({ shipments, result }: JudgedUse): string | null {
  if (!shipments.some(({ kind }) => kind === 'push')) return null
  const line = readSignals(result.text ?? '')
    .get('pushed')
    ?.find(({ text }) => !text.includes('[new tag]'))
  return namedBranch(line?.fields.ref ?? result.detail?.git?.pushedBranch)
}

/** A fork's branch is written `owner:name`. One that the shell had yet to expand is unknown. */
function headOf(args: string[]): string | null {
  const head = optionValue(args, '--head', '-H', '--source-branch')
  return head === null || /[$`]/.test(head) ? null : head.slice(head.indexOf(':') + 1)
}

function openedBy(use: JudgedUse): { url: string; head: string | null }[] {
  const { result, shipments } = use
  const { pullRequestAction, pullRequestUrl } = result.detail?.git ?? {}
  const recorded = pullRequestAction === 'created' && result.status !== 'error' ? pullRequestUrl : undefined
  if (!recorded && !shipments.some(({ kind }) => kind === 'pull-request')) return []
  const signals = readSignals(result.text ?? '')
  // The refusal prints the address of the one that exists, and Claude Code takes that for a new one.
  if (signals.get('pullRequestRefused')?.some(({ text }) => text.includes('already exists'))) return []
  const heads = forgeCommands(use)
    .filter((args) => forgeAction(args) === 'open-pull-request')
    .map(headOf)
  const printed = signals.get('pullRequestUrl')?.map(({ text }) => text) ?? []
  const urls = recorded && heads.length < 2 ? [recorded] : printed.slice(0, heads.length)
  return urls.flatMap((written, index) => {
    const url = namePullRequest(written)
    return url === null ? [] : { url, head: urls.length === heads.length ? (heads[index] ?? null) : null }
  })
}

function findOpenings(uses: JudgedUse[]): Sighting[] {
  let pushed: string | null = null
  return uses.flatMap((use) => {
    const { lane, atMs } = use.call
    const pushedNow = pushedBy(use)
    const found = openedBy(use).map(({ url, head }) => ({
      url,
      atMs: atMs ?? 0,
      lane,
      isOpened: true,
      head: head ?? pushedNow,
      pushed,
    }))
    pushed = found.length > 0 ? null : (pushedNow ?? pushed)
    return found
  })
}

/** The client also links a pull request that was only looked at or commented on, which takes its number. */
function wasOnlyNamed(uses: JudgedUse[], url: string, atMs: number): boolean {
  const number = url.slice(url.lastIndexOf('/') + 1)
  const mentions = new RegExp(`\\b${number}\\b`)
  const names = new RegExp(`(?:^#?|/(?:pulls?|merge_requests)/)${number}(?:$|[/#?])`)
  // A loop names it by a variable.
  const isNamedIn = (args: string[]): boolean =>
    args.some((arg) => names.test(arg)) || args[2]?.startsWith('$') === true
  return uses.some(
    (use) =>
      (use.call.atMs ?? 0) <= atMs &&
      mentions.test(use.call.text ?? '') &&
      forgeCommands(use).some(isNamedIn),
  )
}

/** In order of time, each once. */
export function findPullRequests(session: Session, uses: JudgedUse[]): PullRequestClue[] {
  const links = Object.entries(session.metadata.pullRequestLinks ?? {})
    .filter(([url, atMs]) => !wasOnlyNamed(uses, url, atMs))
    .map(([url, atMs]): Sighting => ({ url, atMs, lane: MAIN_LANE, isOpened: false }))
  const sightings = new Map([...links, ...findOpenings(uses).reverse()].map((each) => [each.url, each]))
  const placed = sightings.size > 0 ? placeRequests(session.billedRequests) : []
  const clues = [...sightings.values()].flatMap(({ head, pushed = null, ...sighting }) => {
    const latest = findLatest(placed, sighting.lane, sighting.atMs)
    // A fork has a copy of its parent's links.
    if (!latest && session.inheritsFrom !== null) return []
    const { cwd = null, lastBranch: checkedOut = null } = latest ?? placed[0] ?? {}
    const branch = head ?? (isTopicBranch(checkedOut) ? checkedOut : pushed)
    return { ...sighting, cwd, checkedOut, branch: isTopicBranch(branch) ? branch : null }
  })
  return clues.sort((a, b) => a.atMs - b.atMs || compareText(a.url, b.url))
}
