/** Lets the navigation open a page as the user last set it. */
import type { HistoryLocation, HistoryState } from '@tanstack/react-router'
import { useStore } from '../store.ts'
import { choices, saveChoices } from './choices.ts'
import { NO_FILTER, parseFilter } from './filter.ts'
import { parseQueryString } from './query-string.ts'

/** An address that was typed, bookmarked or opened in a new tab is the user's choice too. */
export function noteLocation({ pathname, search, state }: HistoryLocation): void {
  const values = parseQueryString(search)
  const filter = state.chosenFilter ?? (state.__TSR_index === 0 ? parseFilter(values) : undefined)
  if (filter) saveChoices(pathname, filter, { ...values, offset: undefined })
}

/** Gives the props for a link to the page at `path`. */
export function useReopen(): (path: string) => { search: object; state: HistoryState } {
  const { filter, searchByPath } = useStore(choices)
  return (path) => ({
    search: { ...searchByPath[path], ...NO_FILTER, ...filter },
    state: { chosenFilter: filter },
  })
}
