/** The only way by which text from a transcript or a filter gets into a document. */
import { publicModelId } from '@tidemark/analysis/cost/prices'
import { Filter } from '@tidemark/contract/v1/filter'
import { capitalise } from '@tidemark/contract/words/compare'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { modelName } from '../money.ts'
import { findProjects } from '../projects.ts'
import { toScope } from '../scope.ts'
import type { Label, Outline } from './outline.ts'

const HIDDEN = 'name hidden'
const LABELS: Record<string, string> = { automated: 'Automated sessions', pullRequest: 'Pull request' }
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

/** Each filter by what it was found to mean. Nothing is repeated as it was typed, unless names are wanted. */
export function describeFilters(context: Context, filter: Filter, withNames: boolean): Outline['filters'] {
  const { agent, models, work, sinceMs, untilMs } = toScope(context, filter)
  const meanings: Partial<Record<keyof Filter, Label[]>> = {
    agent: agent === undefined ? [] : [readerFor(agent).name],
    automated: filter.automated && [AUTOMATED[filter.automated]],
    model: models?.map((model) => nameModel(modelName(model), withNames)),
    // A typed address can hold credentials.
    pullRequest: withNames ? work?.pullRequests?.map((url) => (url === null ? 'none' : { name: url })) : [],
    since: sinceMs === undefined ? [] : [formatBound(sinceMs, false)],
    until: untilMs === undefined ? [] : [formatBound(untilMs, true)],
    project:
      withNames && filter.project
        ? findProjects(context, filter.project).map(({ label }) => ({ name: label }))
        : [],
  }
  return Filter.keyof().options.flatMap((key) => {
    const [typed, meaning = []] = [filter[key], meanings[key]]
    if (!typed) return []
    return {
      label: LABELS[key] ?? capitalise(key),
      values: meaning.length > 0 ? meaning : [withNames ? { name: typed } : HIDDEN],
    }
  })
}
