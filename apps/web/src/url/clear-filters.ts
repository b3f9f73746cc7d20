import { useMatch } from '@tanstack/react-router'
import { NO_FILTER, useChangeSearch, useIsFiltered } from './filter.ts'

/** These parameters arrange a list, and hide none of it. */
const ARRANGING_KEYS = ['sort', 'order', 'offset', 'more', 'unit']

/** The action that clears the filters. Undefined while there is nothing to clear. */
export function useClearFilters(): (() => void) | undefined {
  const { staticData, search } = useMatch({ strict: false })
  const changeSearch = useChangeSearch()
  const set = staticData.isList ? Object.entries(search).filter(([, value]) => value !== undefined) : []
  if (!useIsFiltered() && set.every(([key]) => ARRANGING_KEYS.includes(key))) return undefined
  return () => changeSearch({ ...Object.fromEntries(set.map(([key]) => [key, undefined])), ...NO_FILTER })
}
