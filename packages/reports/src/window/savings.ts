/** The remedy for each cause, and what it could really save, which is less than the cause costs. */
import type { WasteKind } from '@tidemark/analysis/causes'
import { sumOf } from '@tidemark/analysis/lists'
import type { Saving } from '@tidemark/contract/pages/savings'
import type { CauseId } from '@tidemark/contract/pages/window'
import { countOf, formatTokens } from '@tidemark/contract/words/format'
import { estimateMoney, type WindowSums } from './balances.ts'
import type { MeasuredProject } from './standing-config.ts'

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

const EVIDENCE: Record<WasteKind, (caseCount: number, tokens: string) => string> = {
  'never-left': (count, tokens) =>
    `${countOf(count, 'read')} put ${tokens} in the context that nothing referred to again.`,
  rereads: (count, tokens) => `${countOf(count, 'read')} repeated ${tokens} that the context still held.`,
  'whole-files': (count, tokens) =>
    `${countOf(count, 'read')} of a whole large file brought ${tokens} beyond the part that was worked on.`,
  'many-tasks': (count, tokens) =>
    `${countOf(count, 'new task')} began with a total of ${tokens} of finished work in the context.`,
}

function toSaving(id: CauseId, evidence: string, usd: number, unpricedTokens: number): Saving {
  const { title, remedy, paste, topic } = REMEDIES[id]
  const saving = estimateMoney({ usd, unpricedTokens })
  return { id, title, evidence, remedy, paste, saving, page: 'window', section: id, topic }
}

function habitSaving({ total, netUsd }: WindowSums, habit: WasteKind): Saving {
  const { count, enteredTokens, sentTokens, unpricedTokens } = total.accounts[habit]
  const withoutCases = sentTokens > 0 ? 'Left over from outside these filters.' : 'None found.'
  return toSaving(
    habit,
    count > 0 ? EVIDENCE[habit](count, `~${formatTokens(enteredTokens)} tokens`) : withoutCases,
    netUsd[habit],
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

export function windowSaving(cause: CauseId, sums: WindowSums, projects: MeasuredProject[]): Saving {
  return cause === 'standing' ? standingSaving(projects) : habitSaving(sums, cause)
}
