import { SESSION_TYPES } from '@tidemark/contract/pages/enums'
import { capitalise } from '@tidemark/contract/words/compare'
import { isPersonal } from '@tidemark/contract/words/spend'
import type { ReactNode } from 'react'
import { useFacets } from '../api/use-api.ts'
import { Select } from '../components/select.tsx'
import { useMask, usePersonalName, useProjectName } from '../privacy/privacy.ts'

type FacetSelectProps = {
  facet: 'agent' | 'project' | 'machine' | 'person' | 'model' | 'type'
  /** Names the option that sets no filter. */
  anyLabel: string
  /** Shown, while names are hidden, for a project from the URL that is none of the options. */
  standIn?: string
  value: string | undefined
  onChange: (value: string | undefined) => void
}

/** A choice among the values in the index. A lone agent, machine or person needs none. */
export function FacetSelect({ facet, anyLabel, standIn, value, onChange }: FacetSelectProps): ReactNode {
  const { agents = [], projects = [], machines = [], people = [], models = [] } = useFacets().data ?? {}
  const [nameOf, personalName, mask] = [useProjectName(), usePersonalName(), useMask()]
  const known = {
    agent: () => agents.map(({ agent, name }) => ({ value: agent, label: name })),
    project: () => projects.map(({ project }) => ({ value: project, label: nameOf(project) })),
    machine: () => machines.map((name) => ({ value: name, label: personalName('machine', name) })),
    person: () => people.map((name) => ({ value: name, label: personalName('person', name) })),
    model: () => models.map(({ model }) => ({ value: model, label: model })),
    type: () => SESSION_TYPES.map((type) => ({ value: type, label: capitalise(type) })),
  }
  const choices = known[facet]()
  if ((facet === 'agent' || isPersonal(facet)) && choices.length < 2 && value === undefined) return null
  const options = [{ value: undefined, label: anyLabel }, ...choices]
  if (value !== undefined && !options.some((option) => option.value === value))
    options.push({
      value,
      label: isPersonal(facet)
        ? personalName(facet, value)
        : facet === 'project'
          ? mask(value, standIn)
          : value,
    })
  return <Select label={capitalise(facet)} options={options} value={value} onChange={onChange} />
}
