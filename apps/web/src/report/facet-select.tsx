import { SESSION_TYPES } from '@tidemark/contract/pages/enums'
import { capitalise } from '@tidemark/contract/words/compare'
import type { ReactNode } from 'react'
import { useFacets } from '../api/use-api.ts'
import { Select } from '../components/select.tsx'
import { useMask, useProjectName } from '../privacy/privacy.ts'

type FacetSelectProps = {
  facet: 'agent' | 'project' | 'model' | 'type'
  /** Names the option that sets no filter. */
  anyLabel: string
  /** Shown, while names are hidden, for a project from the URL that is none of the options. */
  standIn?: string
  value: string | undefined
  onChange: (value: string | undefined) => void
}

/** A choice among the agents, projects, models or session types in the index. A lone agent needs none. */
export function FacetSelect({ facet, anyLabel, standIn, value, onChange }: FacetSelectProps): ReactNode {
  const { agents = [], projects = [], models = [] } = useFacets().data ?? {}
  const [nameOf, mask] = [useProjectName(), useMask()]
  if (facet === 'agent' && agents.length < 2 && value === undefined) return null
  const known = {
    agent: () => agents.map(({ agent, name }) => ({ value: agent, label: name })),
    project: () => projects.map(({ project }) => ({ value: project, label: nameOf(project) })),
    model: () => models.map(({ model }) => ({ value: model, label: model })),
    type: () => SESSION_TYPES.map((type) => ({ value: type, label: capitalise(type) })),
  }
  const options = [{ value: undefined, label: anyLabel }, ...known[facet]()]
  if (value !== undefined && !options.some((option) => option.value === value))
    options.push({ value, label: facet === 'project' ? mask(value, standIn) : value })
  return <Select label={capitalise(facet)} options={options} value={value} onChange={onChange} />
}
