import { useSearch } from '@tanstack/react-router'
import type { Page } from '@tidemark/contract/v1/common'
import { formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useClearFilters } from '../url/clear-filters.ts'
import { useChangeSearch } from '../url/filter.ts'
import { PAGE_SIZE, Pager } from './pager.tsx'

/** A list opens with its first few rows. Once narrowed, or asked for more, it shows whole pages. */
export function useListLimit(fewRows = 10): number {
  const { more } = useSearch({ strict: false })
  const isNarrowed = useClearFilters() !== undefined
  return more || isNarrowed ? PAGE_SIZE : fewRows
}

/** For a list that takes its length from `useListLimit`. */
export function ListEnd({ page }: { page: Page<unknown> }): ReactNode {
  const changeSearch = useChangeSearch<{ more: boolean }>()
  if (page.limit === PAGE_SIZE || page.offset > 0 || page.total <= page.limit) return <Pager page={page} />
  return (
    <div className="flex items-center gap-2 border-t pt-4">
      <span className="grow text-muted tabular-nums">
        {page.limit} of {formatCount(page.total)}
      </span>
      <button type="button" className="control" onClick={() => changeSearch({ more: true })}>
        Show more
      </button>
    </div>
  )
}
