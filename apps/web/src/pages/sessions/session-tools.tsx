import { SESSION_TYPES } from '@tidemark/contract/pages/enums'
import { OUTCOMES } from '@tidemark/contract/v1/enums'
import { capitalise } from '@tidemark/contract/words/compare'
import type { ReactNode } from 'react'
import { FilterChip } from '../../components/filter-chip.tsx'
import { RUNGS } from '../../components/outcome-badge.tsx'
import { SearchField } from '../../components/search-field.tsx'
import { Segmented } from '../../components/segmented.tsx'
import { optionsWithAny, Select } from '../../components/select.tsx'
import { useBinding, useChangeSearch } from '../../url/filter.ts'
import { type SessionsSearch, SORT_LABELS, SORTS } from './search.ts'
import { chipsOf, findRoundRange, ROUND_RANGES } from './selection.ts'

const OUTCOME_OPTIONS = optionsWithAny('Any outcome', OUTCOMES, (outcome) => RUNGS[outcome].label)

const TYPE_OPTIONS = optionsWithAny('Any type', SESSION_TYPES, capitalise)

const SORT_OPTIONS = SORTS.map((value) => ({ value, label: `By ${SORT_LABELS[value]}` }))

export function SessionTools({ search }: { search: SessionsSearch }): ReactNode {
  const changeSearch = useChangeSearch<SessionsSearch>()
  const bind = useBinding(search)
  const range = findRoundRange(search)

  function chooseRange(value: string | undefined): void {
    const { minRounds, maxRounds } = ROUND_RANGES.find((candidate) => candidate.value === value) ?? {}
    changeSearch({ minRounds, maxRounds })
  }

  return (
    <div className="mb-6 flex flex-wrap items-center gap-2">
      <SearchField label="Search sessions" placeholder="Search title, project or id" words={search.q ?? ''} />
      <Segmented label="Compactions" options={ROUND_RANGES} value={range?.value} onChange={chooseRange} />
      <Select label="Outcome" options={OUTCOME_OPTIONS} {...bind('outcome')} />
      <Select label="Type" options={TYPE_OPTIONS} {...bind('type')} />

      <Select
        label="Order"
        options={SORT_OPTIONS}
        value={search.sort ?? 'ended'}
        onChange={(sort) =>
          changeSearch({ sort, order: sort === 'title' || sort === 'project' ? 'asc' : 'desc' })
        }
      />
      {chipsOf(search).map(({ label, removal }) => (
        <FilterChip key={label} label={label} onRemove={() => changeSearch(removal)} />
      ))}
    </div>
  )
}
