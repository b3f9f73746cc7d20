/** The remedy for each cause, and what it could really save, which is less than the cause costs. */
import type { WasteKind } from '@tidemark/analysis/causes'
import { sumOf } from '@tidemark/analysis/lists'
import { CONTEXT_SOURCES } from '@tidemark/contract/pages/enums'
import type { Saving } from '@tidemark/contract/pages/savings'
import type { CauseId } from '@tidemark/contract/pages/window'
import { countOf, formatTokens } from '@tidemark/contract/words/format'
import { estimateMoney, type SessionBalances, sumAccount } from './balances.ts'
import type { MeasuredProject } from './standing-config.ts'

/** Nobody knows beforehand which files will not be needed again, and a subagent's report stays. */
const DELEGATED_SHARE = 0.5

type Remedy = Pick<Saving, 'title' | 'remedy' | 'paste' | 'topic'> & { name: string }

export const REMEDIES: Record<CauseId, Remedy> = {
  'never-left': {
    name: 'Files that never left',
    topic: 'files-that-never-left',
    title: 'Explore in a subagent',
    remedy: 'What a subagent reads leaves with it. One line in the project’s instruction file asks for that.',
    paste:
      'Before a long task, have a subagent survey the code and report back. Read only the files you will change.',
  },
  rereads: {
    name: 'Duplicate reads',
    topic: 'duplicate-reads',
    title: 'Stop reading unchanged files twice',
    remedy: 'One line in the project’s instruction file tells the agent to use the copy it has.',
    paste: 'Do not read a file again unless it has changed or the conversation was compacted.',
  },
  'whole-files': {
    name: 'Whole files for a small part',
    topic: 'whole-files',
    title: 'Read large files by range',
    remedy: 'Split the files that keep coming up, or add one line to the project’s instruction file.',
    paste: 'In files over 500 lines, search first and read only the range you need.',
  },
  standing: {
    name: 'Standing config',
    topic: 'standing-config',
    title: 'Turn off skills and servers you never use',
    remedy: 'In Claude Code, use /skills, /plugin and /mcp. In other agents, take them out of the settings.',
    paste: null,
  },
  'many-tasks': {
    name: 'Many tasks in one session',
    topic: 'many-tasks',
    title: 'Start a new session for each task',
    remedy: 'Once a task is committed, start afresh with /clear or /new before you give the next.',
    paste: null,
  },
}

function startUsd({ standing, whole }: SessionBalances): number {
  return (standing?.tokens ?? 0) * whole.freshUsdPerToken
}

function meanRequestUsd({ whole, session }: SessionBalances): number {
  return sumOf(CONTEXT_SOURCES, (source) => whole.accounts[source].floorUsd) / (session.requestCount || 1)
}

type Rule = {
  /** What the change would have saved in one whole session, less what it costs. */
  netUsd: (session: SessionBalances, floorUsd: number, caseCount: number) => number
  evidence: (caseCount: number, tokens: string) => string
}

const RULES: Record<WasteKind, Rule> = {
  'never-left': {
    netUsd: (session, floorUsd) => floorUsd * DELEGATED_SHARE - startUsd(session),
    evidence: (count, tokens) =>
      `${countOf(count, 'read')} put ${tokens} in the context that nothing referred to again.`,
  },
  rereads: {
    netUsd: (_session, floorUsd) => floorUsd,
    evidence: (count, tokens) => `${countOf(count, 'read')} repeated ${tokens} that the context still held.`,
  },
  'whole-files': {
    netUsd: (session, floorUsd, caseCount) => floorUsd - caseCount * meanRequestUsd(session),
    evidence: (count, tokens) =>
      `${countOf(count, 'read')} of a whole large file brought ${tokens} beyond the part that was worked on.`,
  },
  'many-tasks': {
    netUsd: (session, floorUsd, caseCount) => floorUsd - caseCount * startUsd(session),
    evidence: (count, tokens) =>
      `${countOf(count, 'new task')} began with a total of ${tokens} of finished work in the context.`,
  },
}

function toSaving(id: CauseId, evidence: string, usd: number, unpricedTokens: number): Saving {
  const { title, remedy, paste, topic } = REMEDIES[id]
  const saving = estimateMoney({ usd, unpricedTokens })
  return { id, title, evidence, remedy, paste, saving, page: 'window', section: id, topic }
}

function habitSaving(balances: SessionBalances[], habit: WasteKind): Saving {
  const { netUsd, evidence } = RULES[habit]
  const { count, enteredTokens, sentTokens, unpricedTokens } = sumAccount(balances, habit)
  // The change's own cost can fall outside the filters, so they take their share of the whole session's net.
  const usd = sumOf(balances, (session) => {
    const [kept, whole] = [session.accounts[habit], session.whole.accounts[habit]]
    if (kept.floorUsd <= 0) return 0
    return Math.max(0, netUsd(session, whole.floorUsd, whole.count)) * (kept.floorUsd / whole.floorUsd)
  })
  const withoutCases = sentTokens > 0 ? 'Left over from outside these filters.' : 'None found.'
  return toSaving(
    habit,
    count > 0 ? evidence(count, `~${formatTokens(enteredTokens)} tokens`) : withoutCases,
    usd,
    unpricedTokens,
  )
}

function standingSaving(projects: MeasuredProject[]): Saving {
  const idle = projects.flatMap((project) => project.idle)
  const names = [...new Set(idle.map(({ key }) => key))]
  const skillCount = names.filter((key) => key.startsWith('skills/')).length
  const counts = [
    skillCount > 0 && countOf(skillCount, 'skill'),
    names.length > skillCount && countOf(names.length - skillCount, 'MCP server'),
  ].filter(Boolean)
  const where = countOf(projects.filter((project) => project.idle.length > 0).length, 'project')
  const evidence =
    names.length === 0
      ? 'No skill or server is on record as loaded again and again without being used.'
      : `${counts.join(' and ')} ${names.length === 1 ? 'was' : 'were'} loaded but never used, in ${where}.`
  return toSaving(
    'standing',
    evidence,
    sumOf(idle, ({ floorUsd }) => floorUsd),
    sumOf(idle, ({ unpricedTokens }) => unpricedTokens),
  )
}

export function windowSaving(
  cause: CauseId,
  balances: SessionBalances[],
  projects: MeasuredProject[],
): Saving {
  return cause === 'standing' ? standingSaving(projects) : habitSaving(balances, cause)
}
