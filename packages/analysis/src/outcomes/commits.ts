import type { ItemDetail } from '@tidemark/transcripts/events'
import { parseCommandLine, type SimpleCommand } from '../text/shell/index.ts'
import { hasRun, type ShellRun, type ShellStep, shows } from './run.ts'

export type Commit = { sha: string | null; subject: string | null }

/** Long lines are shortened in the middle, so subjects are compared by their start. */
const COMPARED_CHARS = 40
const PRINTS_DIFF_STAT = /^(?:diff|show|log|stash|pull|merge|rebase|apply)$/

function messageOf({ args, input }: SimpleCommand): string | null {
  const flagIndex = args.findIndex((arg) => /^(?:-[aqsnv]*m|--message)$/.test(arg))
  const attached = args.find((arg) => /^(?:--message=|-m.)/s.test(arg))?.replace(/^(?:--message=|-m)/, '')
  return (flagIndex >= 0 ? args[flagIndex + 1] : (attached ?? input))?.trim() ?? null
}

function subjectOf(command: SimpleCommand): string | null {
  return messageOf(command)?.split('\n', 1)[0]?.trim() || null
}

/** The whole message that a command line gives to the commit with this subject. */
export function commitMessageIn(line: string, subject: string | null): string | null {
  const command = parseCommandLine(line)?.find((each) =>
    findBySubject([{ sha: null, subject }], subjectOf(each)),
  )
  return command ? messageOf(command) : null
}

function findBySubject(commits: Commit[], subject: string | null): Commit | undefined {
  return subject === null
    ? undefined
    : commits.find((commit) => commit.subject?.slice(0, COMPARED_CHARS) === subject.slice(0, COMPARED_CHARS))
}

function commitsShown({ signals }: ShellRun, signal: 'committed' | 'logged'): Commit[] {
  return (signals.get(signal) ?? []).map(({ fields }) => ({
    sha: fields.sha ?? fields.loggedSha ?? null,
    subject: fields.subject ?? fields.loggedSubject ?? null,
  }))
}

/** A commit whose own report is missing: it was quiet, or a pipe cut it off. */
function findUnreported(command: SimpleCommand, run: ShellRun): Commit | null {
  const subject = subjectOf(command)
  const logged = findBySubject(commitsShown(run, 'logged'), subject)
  const commit = { sha: logged?.sha ?? null, subject }
  if (run.succeeded.has(command)) return commit
  // `git status` also says "nothing to commit", and does so after a commit that worked.
  const others = run.steps.map((step) => step.command).filter(({ program }) => program === 'git')
  const hasStatus = others.some(({ args }) => args[0] === 'status')
  const refusals = (run.signals.get('commitRefused') ?? []).filter(
    ({ text }) => !(hasStatus && text.includes('to commit')),
  )
  if (refusals.length > 0 || run.failed.has(command)) return null
  // An amended commit was in the log with the same subject before.
  if (logged && !command.args.includes('--amend')) return commit
  const isOwnStat = shows(run, 'diffStat') && !others.some(({ args }) => PRINTS_DIFF_STAT.test(args[0] ?? ''))
  return isOwnStat && hasRun(command, run) ? commit : null
}

export function findCommits(steps: ShellStep[], run: ShellRun, detail: ItemDetail | null): Commit[] {
  const isCommitting = ({ action }: ShellStep): boolean => action === 'commit' || action === 'replay'
  if (!steps.some(isCommitting)) return []
  const commands = steps.filter(({ action }) => action === 'commit').map(({ command }) => command)

  let reported = commitsShown(run, 'committed')
  // Where the line also commits in a throwaway repository, only a subject tells the reports apart.
  if (run.steps.some((step) => isCommitting(step) && !steps.includes(step)))
    reported = reported.filter((commit) =>
      commands.some((command) => findBySubject([commit], subjectOf(command))),
    )

  const unreported = commands
    .filter((command) => !findBySubject(reported, subjectOf(command)))
    .flatMap((command) => findUnreported(command, run) ?? [])
  const commits = [...reported, ...unreported.slice(0, Math.max(0, commands.length - reported.length))]

  const sha = detail?.git?.commitSha
  if (sha === undefined || commits.length > 1 || reported.length > 0) return commits
  return [{ sha, subject: commands[0] ? subjectOf(commands[0]) : null }]
}
