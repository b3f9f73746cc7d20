import type { Grouping } from '../v1/enums.ts'
import { capitalise } from './compare.ts'

type GroupingWords = { noun: string; none: string; note?: string }

export const ROUNDS_UNRECORDED = 'a session here does not record compactions'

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
    note: 'Each counts the requests on its branch, in any session. “Inferred” is the share from the rest of the session that opened it, such as planning on main.',
  },
  machine: { noun: 'machine', none: 'This machine', note: 'In the order of their names.' },
  person: { noun: 'person', none: 'You', note: 'In the order of their names.' },
}

/** People are never ranked, and a machine is somebody's. */
export const isPersonal = (by: string): by is 'machine' | 'person' => by === 'machine' || by === 'person'

export const isPeriod = (by: Grouping): boolean => by === 'day' || by === 'week' || by === 'month'

export const groupHeader = (by: Grouping): string =>
  by === 'week' ? 'Week of' : capitalise(GROUPING_WORDS[by].noun)

/** A key is already a local day or month, so it is formatted with no shift of zone. */
export function periodName(by: Grouping, key: string): string {
  const parts: Intl.DateTimeFormatOptions =
    by === 'month' ? { month: 'long', year: 'numeric' } : { dateStyle: 'medium' }
  return new Date(key).toLocaleDateString('en-US', { ...parts, timeZone: 'UTC' })
}

/** `shop#12`, from its address. Any other text stays. */
export function pullRequestName(url: string): string {
  const [, repository, number] =
    /\/([^/]+)(?:\/-)?\/(?:pulls?|pull-requests|merge_requests)\/(\d+)$/.exec(url) ?? []
  return number === undefined ? url : `${repository}#${number}`
}
