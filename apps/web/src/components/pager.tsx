import type { Page } from '@tidemark/contract/v1/common'
import { formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useChangeSearch } from '../url/filter.ts'

export const PAGE_SIZE = 50

/** Moves through a list by the `offset` in the URL. */
export function Pager({ page: { items, total, limit, offset } }: { page: Page<unknown> }): ReactNode {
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
