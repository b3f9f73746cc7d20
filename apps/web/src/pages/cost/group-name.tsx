import type { SpendRow } from '@tidemark/contract/pages/spend'
import type { Grouping } from '@tidemark/contract/v1/enums'
import { GROUPING_WORDS, isPeriod, periodName, pullRequestName } from '@tidemark/contract/words/spend'
import type { ReactNode } from 'react'
import { useFacets } from '../../api/use-api.ts'
import { PullRequestLink } from '../../components/pull-request-link.tsx'
import { useIsPrivate, usePersonalName, useProjectName } from '../../privacy/privacy.ts'
import { SpendLink } from '../sessions/spend-link.tsx'

/** A group's name, as a link to its sessions. */
export function GroupName({ by, row }: { by: Grouping; row: SpendRow }): ReactNode {
  const [projectName, isPrivate, agents] = [useProjectName(), useIsPrivate(), useFacets().data?.agents]
  const personalName = usePersonalName()
  const { key, repository, filter } = row
  const names: Partial<Record<Grouping, (key: string) => string>> = {
    agent: (id) => agents?.find(({ agent }) => agent === id)?.name ?? id,
    repository: projectName,
    machine: (name) => personalName('machine', name),
    person: (name) => personalName('person', name),
    branch: (branch) => (isPrivate ? 'Hidden branch' : branch),
    'pull-request': (url) => (isPrivate ? 'Hidden pull request' : pullRequestName(url)),
  }
  const name =
    key === null ? GROUPING_WORDS[by].none : isPeriod(by) ? periodName(by, key) : (names[by]?.(key) ?? key)
  // No filter keeps only what has no time.
  if (key === null && Object.keys(filter).length === 0) return name
  return (
    <>
      <SpendLink search={{ ...filter, sort: 'cost' }}>{name}</SpendLink>
      {repository !== null && <span className="text-muted"> in {projectName(repository)}</span>}
      {by === 'pull-request' && key !== null && (
        <span className="max-sm:hidden">
          <PullRequestLink url={key} />
        </span>
      )}
    </>
  )
}
