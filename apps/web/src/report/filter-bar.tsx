import type { ReactNode } from 'react'
import { useClearFilters } from '../url/clear-filters.ts'
import { useBinding, useFilter } from '../url/filter.ts'
import { AutomatedSelect } from './automated.tsx'
import { DateFilter } from './date-filter.tsx'
import { FacetSelect } from './facet-select.tsx'
import { WorkChips } from './work-chips.tsx'

export function FilterBar({ children }: { children?: ReactNode }): ReactNode {
  const bind = useBinding(useFilter())
  const clearFilters = useClearFilters()
  return (
    <fieldset aria-label="Filters" className="flex min-w-0 flex-wrap items-center gap-2">
      {clearFilters && (
        <button type="button" className="link mr-2 text-muted max-md:order-last" onClick={clearFilters}>
          Clear filters
        </button>
      )}
      <WorkChips />
      {(['person', 'machine', 'agent', 'project', 'model'] as const).map((facet) => (
        <FacetSelect
          key={facet}
          facet={facet}
          anyLabel={facet === 'person' ? 'Everyone' : `All ${facet}s`}
          standIn="Hidden project"
          {...bind(facet)}
        />
      ))}
      <AutomatedSelect />
      <DateFilter />
      {children}
    </fieldset>
  )
}
