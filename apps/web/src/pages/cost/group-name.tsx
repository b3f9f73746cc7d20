import type { SpendRow } from '@tidemark/contract/pages/spend'
import type { Grouping } from '@tidemark/contract/v1/enums'
import { GROUPING_WORDS, pullRequestName } from '@tidemark/contract/words/spend'
import type { ReactNode } from 'react'
import { useFacets } from '../../api/use-api.ts'
import { PullRequestLink } from '../../components/pull-request-link.tsx'
import { useIsPrivate, useProjectName } from '../../privacy/privacy.ts'
import { SpendLink } from '../sessions/spend-link.tsx'

/** A key is already a local day, so it is formatted with no shift of zone. */
const dayFormat = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' })
const monthFormat = new Intl.DateTimeFormat('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' })

/** A group's name, as a link to its sessions. */
export function GroupName({ by, row }: { by: Grouping; row: SpendRow }): ReactNode {
  const [projectName, isPrivate, agents] = [useProjectName(), useIsPrivate(), useFacets().data?.agents]
  const { key, repository, filter } = row
  const names: Partial<Record<Grouping, (key: string) => string>> = {
    day: (day) => dayFormat.format(new Date(day)),
    week: (day) => dayFormat.format(new Date(day)),
    month: (month) => monthFormat.format(new Date(month)),
    agent: (id) => agents?.find(({ agent }) => agent === id)?.name ?? id,
    repository: projectName,
    branch: (branch) => (isPrivate ? 'Hidden branch' : branch),
    'pull-request': (url) => (isPrivate ? 'Hidden pull request' : pullRequestName(url)),
  }
  const name = key === null ? GROUPING_WORDS[by].none : (names[by]?.(key) ?? key)
  // No filter keeps only what has no time.
  if (key === null && Object.keys(filter).length === 0) return name
  return (
    <>
      <SpendLink search={{ ...filter, sort: 'cost' }}>{name}</SpendLink>
      {repository !== null && <span className="text-muted"> in {projectName(repository)}</span>}
      {by === 'pull-request' && key !== null && <PullRequestLink url={key} />}
    </>
  )
}
