/** Sessions that a script started: spend counts them, and lists and cohorts leave them out until asked. */
import { useQuery } from '@tanstack/react-query'
import type { SessionList } from '@tidemark/contract/pages/sessions'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { apiQuery, useFacets } from '../api/use-api.ts'
import { Select } from '../components/select.tsx'
import { useChangeSearch, useFilter } from '../url/filter.ts'

const OPTIONS = [
  { value: 'include', label: 'With automated' },
  { value: 'exclude', label: 'Without automated' },
  { value: 'only', label: 'Only automated' },
]

/** The filter under which a list holds every session that spend counts. */
export function useAutomatedOfSpend(): Filter['automated'] {
  const hasAutomated = useFacets().data?.hasAutomated
  return useFilter().automated ?? (hasAutomated ? 'include' : undefined)
}

/** `fate` ends the sentence that begins "3 automated sessions". */
export function AutomatedNote({ fate }: { fate: string }): ReactNode {
  const filter = useFilter()
  const changeSearch = useChangeSearch()
  const isFolding = useFacets().data?.hasAutomated === true && filter.automated === undefined
  const folded = useQuery({
    ...apiQuery<SessionList>('sessions', { ...filter, automated: 'only', limit: 1 }),
    enabled: isFolding,
  }).data?.total
  if (!isFolding || !folded) return null
  return (
    <span className="block">
      {countOf(folded, 'automated session')} {fate}.{' '}
      <button type="button" className="link" onClick={() => changeSearch({ automated: 'include' })}>
        Show
      </button>
    </span>
  )
}

export function AutomatedSelect(): ReactNode {
  const { automated } = useFilter()
  const changeSearch = useChangeSearch<{ automated: string }>()
  if (automated === undefined) return null
  return (
    <Select
      label="Automated sessions"
      options={OPTIONS}
      value={automated}
      onChange={(chosen) => changeSearch({ automated: chosen })}
    />
  )
}
