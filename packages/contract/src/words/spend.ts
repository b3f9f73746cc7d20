import type { Grouping } from '../v1/enums.ts'

type GroupingWords = { noun: string; none: string; note?: string }

const NO_TIME = 'Time not recorded'

/** `none` names the row of what has no such key. */
export const GROUPING_WORDS: Record<Grouping, GroupingWords> = {
  day: { noun: 'day', none: NO_TIME },
  week: { noun: 'week', none: NO_TIME, note: 'Weeks start on Monday.' },
  month: { noun: 'month', none: NO_TIME },
  model: { noun: 'model', none: 'Model not recorded' },
  agent: { noun: 'agent', none: 'Agent not recorded' },
  repository: { noun: 'project', none: 'Folder not recorded' },
  branch: {
    noun: 'branch',
    none: 'Branch not recorded',
    note: 'The branch that the agent recorded for each request.',
  },
  'pull-request': {
    noun: 'pull request',
    none: 'No pull request recorded',
    note: 'Each counts the requests on its branch. Inferred is the share from other work that led up to opening it.',
  },
}

export const isPeriod = (by: Grouping): boolean => by === 'day' || by === 'week' || by === 'month'

/** `shop#12`, from its address. Any other text stays. */
export function pullRequestName(url: string): string {
  const [, repository, number] =
    /\/([^/]+)(?:\/-)?\/(?:pulls?|pull-requests|merge_requests)\/(\d+)$/.exec(url) ?? []
  return number === undefined ? url : `${repository}#${number}`
}
