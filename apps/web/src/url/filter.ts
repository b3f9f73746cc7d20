/** The filters that every page shares. They live in the URL, and links carry them along. */
import { useNavigate, useSearch } from '@tanstack/react-router'
import type { Filter } from '@tidemark/contract/v1/filter'
import { choices } from './choices.ts'
import { asText, type RawSearch } from './params.ts'

export const FILTER_KEYS = [
  'agent',
  'project',
  'repository',
  'branch',
  'pullRequest',
  'machine',
  'person',
  'automated',
  'model',
  'since',
  'until',
] as const

/** Spread into a link's `search` to drop the filters. */
export const NO_FILTER: Filter = Object.fromEntries(FILTER_KEYS.map((key) => [key, undefined]))

export function parseFilter(raw: RawSearch): Filter {
  return Object.fromEntries(FILTER_KEYS.flatMap((key) => (asText(raw[key]) ? [[key, asText(raw[key])]] : [])))
}

export function useFilter(): Filter {
  return parseFilter(useSearch({ strict: false }))
}

export function useIsFiltered(): boolean {
  return Object.keys(useFilter()).length > 0
}

/** Changes some search parameters of the current page, and goes back to the first page of its list. */
export function useChangeSearch<Search extends object = Filter>(): (
  change: Partial<Search>,
  options?: { replace: boolean },
) => void {
  const navigate = useNavigate()
  return (change, options) =>
    void navigate({
      to: '.',
      search: (previous: object) => ({ ...previous, offset: undefined, ...change }),
      state: { chosenFilter: parseFilter({ ...choices.get().filter, ...change }) },
      resetScroll: false,
      ...options,
    })
}

type Binding<Value> = { value: Value; onChange: (value: Value) => void }

/** Gives the props that tie a control to one of the page's search parameters. */
export function useBinding<Search extends object>(
  search: Search,
): <Key extends keyof Search>(key: Key) => Binding<Search[Key]> {
  const changeSearch = useChangeSearch<object>()
  return (key) => ({ value: search[key], onChange: (value) => changeSearch({ [key]: value }) })
}
