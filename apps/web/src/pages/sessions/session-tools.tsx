import { OUTCOMES } from '@tidemark/contract/v1/enums'
import { capitalise } from '@tidemark/contract/words/compare'
import type { ReactNode } from 'react'
import { RUNGS } from '../../components/outcome-badge.tsx'
import { SearchField } from '../../components/search-field.tsx'
import { Segmented } from '../../components/segmented.tsx'
import { Select } from '../../components/select.tsx'
import { useChangeSearch } from '../../url/filter.ts'
import { asChoice } from '../../url/params.ts'
import { type SessionsSearch, SORT_LABELS, SORTS, TYPES } from './search.ts'
import { chipsOf, findRoundRange, ROUND_RANGES } from './selection.ts'

const OUTCOME_OPTIONS = [
  { value: '', label: 'Any outcome' },
  ...OUTCOMES.map((value) => ({ value, label: RUNGS[value].label })),
]

const TYPE_OPTIONS = [
  { value: '', label: 'Any type' },
  ...TYPES.map((value) => ({ value, label: capitalise(value) })),
]

const SORT_OPTIONS = SORTS.map((value) => ({ value, label: `By ${SORT_LABELS[value]}` }))

export function SessionTools({ search }: { search: SessionsSearch }): ReactNode {
  const changeSearch = useChangeSearch<SessionsSearch>()
  const range = findRoundRange(search)

  function chooseRange(value: string): void {
    const { minRounds, maxRounds } = ROUND_RANGES.find((candidate) => candidate.value === value) ?? {}
    changeSearch({ minRounds, maxRounds })
  }

  return (
    <div className="mb-6 flex flex-wrap items-center gap-2">
      <SearchField label="Search sessions" placeholder="Search title, project or id" words={search.q ?? ''} />
      <Segmented label="Compactions" options={ROUND_RANGES} value={range?.value} onChange={chooseRange} />
      <Select
        label="Outcome"
        options={OUTCOME_OPTIONS}
        value={search.outcome ?? ''}
        onChange={(value) => changeSearch({ outcome: asChoice(value, OUTCOMES) })}
      />
      <Select
        label="Type"
        options={TYPE_OPTIONS}
        value={search.type ?? ''}
        onChange={(value) => changeSearch({ type: asChoice(value, TYPES) })}
      />

      <Select
        label="Order"
        options={SORT_OPTIONS}
        value={search.sort ?? 'ended'}
        onChange={(value) =>
          changeSearch({
            sort: asChoice(value, SORTS),
            order: value === 'title' || value === 'project' ? 'asc' : 'desc',
          })
        }
      />
      {chipsOf(search).map(({ label, removal }) => (
        <button
          key={label}
          type="button"
          aria-label={`Remove the filter: ${label}`}
          className="control rounded-full px-3"
          onClick={() => changeSearch(removal)}
        >
          {label} <span className="text-muted">×</span>
        </button>
      ))}
    </div>
  )
}
