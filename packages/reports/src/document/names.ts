/** How a document names models and filters, with and without names. */
import { publicModelId } from '@tidemark/analysis/cost/prices'
import { NOT_RECORDED } from '@tidemark/contract/v1/enums'
import { Filter } from '@tidemark/contract/v1/filter'
import { pullRequestName } from '@tidemark/contract/words/spend'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { groupNamer } from '../machines.ts'
import { modelName } from '../money.ts'
import { findProjects } from '../projects.ts'
import { toScope } from '../scope.ts'
import type { Label, Outline } from './outline.ts'

const HIDDEN = 'name hidden'
const AUTOMATED = { include: 'included', exclude: 'left out', only: 'only' }

/** A model's id can name a company, an account or a project, so only what a public price list has is public. */
export function nameModel(model: string, withNames: boolean): Label {
  if (model === modelName(null)) return model
  const name = withNames ? model : publicModelId(model)
  return name === null ? 'Unlisted model' : { name }
}

/** A day alone if the time is its midnight. `endsSpan` is for a time that is itself left out. */
function formatBound(atMs: number, endsSpan: boolean): string {
  const isMidnight = atMs === new Date(atMs).setHours(0, 0, 0, 0)
  const time = isMidnight ? {} : ({ timeStyle: 'short', hourCycle: 'h23' } as const)
  return new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', ...time }).format(atMs - Number(endsSpan))
}

/** Each filter by what it was found to mean, since what was typed can hold a path or a password. */
export function describeFilters(context: Context, filter: Filter, withNames: boolean): Outline['filters'] {
  const { agent, machineIds = [], models, work, sinceMs, untilMs } = toScope(context, filter)
  const named = (names: (string | null)[] = []): Label[] =>
    withNames ? names.map((name) => (name === null ? NOT_RECORDED : { name })) : [HIDDEN]
  const projects = (typed: string): Label[] =>
    named(typed === NOT_RECORDED ? [null] : findProjects(context, typed).map(({ label }) => label))
  const whose = (by: 'machine' | 'person'): Label[] =>
    named([...new Set(machineIds.map(groupNamer(context, by)))])
  const meanings: Record<keyof Filter, [label: string, describe: (typed: string) => Label[]]> = {
    agent: ['Agent', () => [readerFor(agent ?? '').name]],
    project: ['Project', projects],
    machine: ['Machine', () => whose('machine')],
    person: ['Person', () => whose('person')],
    automated: ['Automated sessions', () => [AUTOMATED[filter.automated ?? 'include']]],
    repository: ['Repository', projects],
    branch: ['Branch', () => named(work?.branches)],
    pullRequest: ['Pull request', () => named(work?.pullRequests?.map((url) => url && pullRequestName(url)))],
    model: ['Model', () => (models ?? []).map((model) => nameModel(modelName(model), withNames))],
    since: ['Since', () => [formatBound(sinceMs ?? 0, false)]],
    until: ['Until', () => [formatBound(untilMs ?? 0, true)]],
  }
  return Filter.keyof().options.flatMap((key) => {
    const [typed, [label, describe]] = [filter[key], meanings[key]]
    if (!typed) return []
    const values = describe(typed)
    return { label, values: values.length > 0 ? values : ['no match'] }
  })
}
