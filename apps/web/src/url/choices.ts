/**
 * What the user has set in this tab, as opposed to what a link set to show the rows behind a figure. The navigation
 * reopens pages with the former, so a link's filter does not follow the user around.
 */

import type { Filter } from '@tidemark/contract/v1/filter'
import { readStored, writeStored } from '../storage.ts'
import { createStore } from '../store.ts'
import type { QueryValues } from './query-string.ts'

declare module '@tanstack/react-router' {
  interface HistoryState {
    /** Marks a step in the history that a control or the navigation made, with the filter chosen by then. */
    chosenFilter?: Filter
  }
}

type Choices = { filter: Filter; searchByPath: Record<string, QueryValues> }

const STORAGE_KEY = 'tidemark.choices'

function readSaved(): Partial<Choices> | null {
  try {
    return JSON.parse(readStored('sessionStorage', STORAGE_KEY) ?? 'null')
  } catch {
    return null
  }
}

export const choices = createStore<Choices>({ filter: {}, searchByPath: {}, ...readSaved() })

export function saveChoices(path: string, filter: Filter, search: QueryValues): void {
  choices.set({ filter, searchByPath: { ...choices.get().searchByPath, [path]: search } })
  writeStored('sessionStorage', STORAGE_KEY, JSON.stringify(choices.get()))
}
