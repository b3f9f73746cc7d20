import { useSearch } from '@tanstack/react-router'
import {
  type CohortFilter,
  formatCohortFilter,
  parseCohortFilter,
} from '@tidemark/contract/words/cohort-filter'
import type { ReactNode } from 'react'
import { DayRange } from '../../../components/day-range.tsx'
import { Swatch } from '../../../components/legend.tsx'
import { FacetSelect } from '../../../report/facet-select.tsx'
import { useChangeSearch } from '../../../url/filter.ts'
import type { CompareSearch } from '../search.ts'

type CohortEditorProps = {
  /** The search parameter that holds the cohort. */
  name: 'cohort' | 'against'
  label: string
  color: string
  whenEmpty: string
  /** A line on the sessions that the cohort holds. */
  children: ReactNode
}

export function CohortEditor({ name, label, color, whenEmpty, children }: CohortEditorProps): ReactNode {
  const text = useSearch({ from: '/compare' })[name]
  const changeSearch = useChangeSearch<CompareSearch>()
  const filter = parseCohortFilter(text ?? '') ?? {}
  const set = (change: CohortFilter): void =>
    changeSearch({ [name]: formatCohortFilter({ ...filter, ...change }) || undefined })

  return (
    <fieldset
      aria-label={label}
      className="grid min-w-0 items-center gap-x-6 gap-y-2 border-t py-3 last-of-type:pb-0 lg:grid-cols-[13rem_1fr]"
    >
      <div>
        <div className="flex items-center gap-2">
          <Swatch color={color} />
          {label}
        </div>
        <div className="flex flex-col items-start text-xs text-muted">
          {text === undefined && <span>{whenEmpty}</span>}
          {children}
        </div>
      </div>
      <div className="flex flex-wrap items-center gap-2">
        {(['person', 'machine', 'agent', 'project', 'model', 'type'] as const).map((facet) => (
          <FacetSelect
            key={facet}
            facet={facet}
            anyLabel={`Any ${facet}`}
            value={filter[facet]}
            onChange={(value) => set({ [facet]: value })}
          />
        ))}
        <DayRange days={filter} onChange={set} />
      </div>
    </fieldset>
  )
}
