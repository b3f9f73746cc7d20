import { NOT_RECORDED } from '@tidemark/contract/v1/enums'
import { GROUPING_WORDS, pullRequestName } from '@tidemark/contract/words/spend'
import type { ReactNode } from 'react'
import { FilterChip } from '../components/filter-chip.tsx'
import { useMask, useProjectName } from '../privacy/privacy.ts'
import { useChangeSearch, useFilter } from '../url/filter.ts'

/** The filters that a row of spend sets. */
export function WorkChips(): ReactNode {
  const [filter, changeSearch, mask, projectName] = [
    useFilter(),
    useChangeSearch(),
    useMask(),
    useProjectName(),
  ]
  const chips = [
    ['repository', 'repository', (name: string) => `Work in ${projectName(name)}`],
    ['branch', 'branch', (name: string) => mask(`On ${name}`, 'Hidden branch')],
    ['pullRequest', 'pull-request', (url: string) => mask(pullRequestName(url), 'Hidden pull request')],
  ] as const
  return chips.map(([key, grouping, labelOf]) => {
    const value = filter[key]
    if (value === undefined) return null
    const label = value === NOT_RECORDED ? GROUPING_WORDS[grouping].none : labelOf(value)
    return <FilterChip key={key} label={label} onRemove={() => changeSearch({ [key]: undefined })} />
  })
}
