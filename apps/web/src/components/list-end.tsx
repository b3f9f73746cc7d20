import { useSearch } from '@tanstack/react-router'
import type { Page } from '@tidemark/contract/v1/common'
import { formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useClearFilters } from '../url/clear-filters.ts'
import { useChangeSearch } from '../url/filter.ts'

/** A list opens with its first few rows. Once narrowed, or asked for more, it shows whole pages. */
export function useListLimit(fewRows = 10): number {
  const { more } = useSearch({ strict: false })
  const isNarrowed = useClearFilters() !== undefined
  return more || isNarrowed ? PAGE_SIZE : fewRows
}

/** "Show more" or the pager, under a list that takes its length from `useListLimit`. */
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

const PAGE_SIZE = 50

/** Moves through a list by the `offset` in the URL. */
function Pager({ page: { items, total, limit, offset } }: { page: Page<unknown> }): ReactNode {
  const changeSearch = useChangeSearch<{ offset: number }>()
  if (offset === 0 && total <= limit) return null

  function goTo(target: number): void {
    changeSearch({ offset: target > 0 ? target : undefined })
    scrollTo({ top: 0 })
  }

  return (
    <nav aria-label="List pages" className="flex items-center gap-2 border-t pt-4">
      <span className="grow text-muted tabular-nums">
        {items.length === 0
          ? 'Past the end'
          : `${formatCount(offset + 1)}–${formatCount(offset + items.length)}`}{' '}
        of {formatCount(total)}
      </span>
      <button
        type="button"
        className="control"
        disabled={offset === 0}
        onClick={() => goTo(Math.min(offset, total) - limit)}
      >
        Previous
      </button>
      <button
        type="button"
        className="control"
        disabled={offset + limit >= total}
        onClick={() => goTo(offset + limit)}
      >
        Next
      </button>
    </nav>
  )
}
