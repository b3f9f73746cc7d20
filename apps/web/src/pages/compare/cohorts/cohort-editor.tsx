import { useSearch } from '@tanstack/react-router'
import {
  type CohortFilter,
  formatCohortFilter,
  parseCohortFilter,
} from '@tidemark/contract/words/cohort-filter'
import { capitalise } from '@tidemark/contract/words/compare'
import type { ReactNode } from 'react'
import { useFacets } from '../../../api/use-api.ts'
import { Swatch } from '../../../charts/legend.tsx'
import { DayField } from '../../../components/day-field.tsx'
import { type Option, Select } from '../../../components/select.tsx'
import { useMask, useProjectName } from '../../../privacy/privacy.ts'
import { useChangeSearch } from '../../../url/filter.ts'
import { TYPES } from '../../sessions/search.ts'
import type { CompareSearch } from '../search.ts'

type CohortEditorProps = {
  /** Its search parameter. */
  name: 'cohort' | 'against'
  label: string
  color: string
  whenEmpty: string
  /** What it holds. */
  children: ReactNode
}

export function CohortEditor({ name, label, color, whenEmpty, children }: CohortEditorProps): ReactNode {
  const text = useSearch({ from: '/compare' })[name]
  const changeSearch = useChangeSearch<CompareSearch>()
  const options = useOptions()
  const mask = useMask()
  const filter = parseCohortFilter(text ?? '') ?? {}
  const set = (key: keyof CohortFilter, value: string): void =>
    changeSearch({ [name]: formatCohortFilter({ ...filter, [key]: value }) || undefined })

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
        {options.map(([key, known]) => {
          const value = filter[key] ?? ''
          if (key === 'agent' && known.length < 2 && value === '') return null
          const all = [{ value: '', label: `Any ${key}` }, ...known]
          if (!all.some((option) => option.value === value))
            all.push({ value, label: key === 'project' ? mask(value) : value })
          return (
            <Select
              key={key}
              label={capitalise(key)}
              options={all}
              value={value}
              onChange={(chosen) => set(key, chosen)}
            />
          )
        })}
        <span className="flex min-w-0 items-center gap-2">
          <DayField label="First day" value={filter.since ?? ''} onChange={(day) => set('since', day)} />
          <span className="text-muted">to</span>
          <DayField label="Last day" value={filter.until ?? ''} onChange={(day) => set('until', day)} />
        </span>
      </div>
    </fieldset>
  )
}

function useOptions(): [keyof CohortFilter, Option[]][] {
  const { agents = [], projects = [], models = [] } = useFacets().data ?? {}
  const nameOf = useProjectName()
  return [
    ['agent', agents.map(({ agent, name }) => ({ value: agent, label: name }))],
    ['project', projects.map(({ project }) => ({ value: project, label: nameOf(project) }))],
    ['model', models.map(({ model }) => ({ value: model, label: model }))],
    ['type', TYPES.map((type) => ({ value: type, label: capitalise(type) }))],
  ]
}
