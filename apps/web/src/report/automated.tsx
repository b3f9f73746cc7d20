/** Sessions that a script started: spend counts them, and lists and cohorts leave them out until asked. */

import { useQuery } from '@tanstack/react-query'
import type { SessionList } from '@tidemark/contract/pages/sessions'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { apiQuery, useFacets } from '../api/use-api.ts'
import { Select } from '../components/select.tsx'
import { useBinding, useChangeSearch, useFilter } from '../url/filter.ts'

const OPTIONS = [
  { value: 'include', label: 'With automated' },
  { value: 'exclude', label: 'Without automated' },
  { value: 'only', label: 'Only automated' },
] as const

/** The filter under which a list holds every session that spend counts. */
export function useAutomatedOfSpend(): Filter['automated'] {
  const hasAutomated = useFacets().data?.hasAutomated
  return useFilter().automated ?? (hasAutomated ? 'include' : undefined)
}

/** How many sessions the filters keep under this choice about automated ones. */
export function useSessionCount(automated: Filter['automated'], enabled: boolean): number | undefined {
  const params = { ...useFilter(), automated, limit: 1 }
  return useQuery({ ...apiQuery<SessionList>('sessions', params), enabled }).data?.total
}

/** `fate` ends the sentence that begins "3 automated sessions". */
export function AutomatedNote({ fate }: { fate: string }): ReactNode {
  const { automated } = useFilter()
  const changeSearch = useChangeSearch()
  const isFolding = useFacets().data?.hasAutomated === true && automated === undefined
  const folded = useSessionCount('only', isFolding)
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
  const choice = useBinding(useFilter())('automated')
  return choice.value && <Select label="Automated sessions" options={OPTIONS} {...choice} />
}
