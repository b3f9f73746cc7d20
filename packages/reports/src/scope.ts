/** From the filters that people type to the scope that the store takes. */
import { foldCase } from '@tidemark/analysis/summary'
import { NOT_RECORDED } from '@tidemark/contract/v1/enums'
import type { Filter } from '@tidemark/contract/v1/filter'
import { listWorkNames, queryModels, type Scope } from '@tidemark/store/queries'
import { READERS } from '@tidemark/transcripts'
import { namePullRequest } from '@tidemark/transcripts/remote'
import type { Context } from './context.ts'
import { parseSpan } from './dates.ts'
import { BadQuery } from './errors.ts'
import { findMachineIds } from './machines.ts'
import { modelName } from './money.ts'
import { findProjects } from './projects.ts'

export function findAgent(typed: string): string {
  const squeeze = (name: string): string => foldCase(name).replace(/[\s_-]/g, '')
  const spellings = (agent: string, name: string): string[] =>
    [agent, name, agent.split('-')[0] ?? ''].map(squeeze)
  const reader = READERS.find(({ agent, name }) => spellings(agent, name).includes(squeeze(typed)))
  if (reader) return reader.agent
  throw new BadQuery(
    `There is no agent "${typed}". Choose from: ${READERS.map(({ agent }) => agent).join(', ')}.`,
  )
}

/** The model itself if it is known, else every model with that in its id, so that "opus" works. */
function findModels({ store }: Context, typed: string): (string | null)[] {
  if (typed === modelName(null)) return [null]
  const models = queryModels(store).map(({ model }) => model)
  const exact = models.filter((model) => foldCase(model) === foldCase(typed))
  return exact.length > 0 ? exact : models.filter((model) => foldCase(model).includes(foldCase(typed)))
}

/** The branch itself if it is known, else those that differ only in letter case. */
function findBranches({ store }: Context, typed: string): (string | null)[] {
  if (typed === NOT_RECORDED) return [null]
  const name = typed.replace(/^refs\/heads\//, '')
  const branches = listWorkNames(store, 'branch')
  return branches.includes(name) ? [name] : branches.filter((branch) => foldCase(branch) === foldCase(name))
}

/** By its address, by `shop#12` or `acme/shop#12`, or by its number in any repository. */
function findPullRequests({ store }: Context, typed: string): (string | null)[] {
  if (typed === NOT_RECORDED) return [null]
  const wanted = (namePullRequest(typed) ?? typed.replace(/^(?=\d+$)/, '#')).toLowerCase()
  return listWorkNames(store, 'pullRequest').filter((address) => {
    const url = address.toLowerCase()
    const name = url.replace(/(?:\/-)?\/[^/]+\/(\d+)$/, '#$1')
    return url === wanted || name.endsWith(wanted.startsWith('#') ? wanted : `/${wanted}`)
  })
}

const folderKeysOf = (context: Context, project: string): string[] =>
  findProjects(context, project).flatMap(({ folders }) => folders.map(({ key }) => key))

function findWork(context: Context, { repository, branch, pullRequest }: Filter): Scope['work'] {
  if (!repository && !branch && !pullRequest) return undefined
  return {
    projectKeys:
      repository === NOT_RECORDED ? [null] : repository ? folderKeysOf(context, repository) : undefined,
    branches: branch ? findBranches(context, branch.trim()) : undefined,
    pullRequests: pullRequest ? findPullRequests(context, pullRequest.trim()) : undefined,
  }
}

/** The filters that need no index, so that a command can refuse them before it reads anything. */
export function parseFilter({ agent, since, until }: Filter, nowMs: number): Scope {
  const sinceMs = since ? parseSpan('since', since, nowMs).startMs : undefined
  const untilMs = until ? parseSpan('until', until, nowMs).endMs : undefined
  if (sinceMs !== undefined && untilMs !== undefined && sinceMs >= untilMs) {
    throw new BadQuery(`since "${since}" is after until "${until}". Swap them.`)
  }
  return { agent: agent ? findAgent(agent) : undefined, sinceMs, untilMs }
}

export function toScope(context: Context, filter: Filter): Scope {
  return {
    ...parseFilter(filter, context.nowMs()),
    projectKeys: filter.project ? folderKeysOf(context, filter.project) : undefined,
    machineIds: findMachineIds(context, filter),
    work: findWork(context, filter),
    isAutomated: { include: undefined, exclude: false, only: true }[filter.automated ?? 'include'],
    models: filter.model ? findModels(context, filter.model.trim()) : undefined,
  }
}

/** For lists, cohorts and medians, which leave automated sessions out unless the filter asks for them. */
export function toFoldedScope(context: Context, filter: Filter): Scope {
  return toScope(context, { ...filter, automated: filter.automated ?? 'exclude' })
}
