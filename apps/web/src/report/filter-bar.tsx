import type { ReactNode } from 'react'
import { useFacets } from '../api/use-api.ts'
import { type Option, Select } from '../components/select.tsx'
import { useIsPrivate, useProjectName } from '../privacy/privacy.ts'
import { useClearFilters } from '../url/clear-filters.ts'
import { useChangeSearch, useFilter } from '../url/filter.ts'
import { AutomatedSelect } from './automated.tsx'
import { DateFilter } from './date-filter.tsx'

export function FilterBar(): ReactNode {
  const filter = useFilter()
  const clearFilters = useClearFilters()
  const { agents = [], models = [] } = useFacets().data ?? {}

  return (
    <fieldset aria-label="Filters" className="flex min-w-0 flex-wrap items-center gap-2">
      {clearFilters && (
        <button type="button" className="link mr-2 text-muted max-md:order-last" onClick={clearFilters}>
          Clear filters
        </button>
      )}
      {(agents.length > 1 || filter.agent) && (
        <FacetSelect
          name="agent"
          label="Agent"
          options={agents.map(({ agent, name }) => ({ value: agent, label: name }))}
        />
      )}
      <ProjectSelect />
      <FacetSelect
        name="model"
        label="Model"
        options={models.map(({ model }) => ({ value: model, label: model }))}
      />
      <AutomatedSelect />
      <DateFilter />
    </fieldset>
  )
}

function ProjectSelect(): ReactNode {
  const isPrivate = useIsPrivate()
  const nameOf = useProjectName()
  const projects = useFacets().data?.projects ?? []
  const options = projects.map(({ project }) => ({ value: project, label: nameOf(project) }))
  return (
    <FacetSelect
      name="project"
      label="Project"
      options={options}
      standIn={isPrivate ? 'Hidden project' : undefined}
    />
  )
}

type FacetSelectProps = {
  name: 'agent' | 'project' | 'model'
  label: string
  options: Option[]
  /** Shown for a value from the URL that is none of the options. */
  standIn?: string
}

function FacetSelect({ name, label, options, standIn }: FacetSelectProps): ReactNode {
  const value = useFilter()[name] ?? ''
  const changeSearch = useChangeSearch()
  const all = [{ value: '', label: `All ${name}s` }, ...options]
  if (!all.some((option) => option.value === value)) all.push({ value, label: standIn ?? value })
  return (
    <Select
      label={label}
      options={all}
      value={value}
      onChange={(chosen) => changeSearch({ [name]: chosen || undefined })}
    />
  )
}
