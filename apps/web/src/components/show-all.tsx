import { formatCount } from '@tidemark/contract/words/format'
import { type ReactNode, useState } from 'react'

/** Whether a long list is shown whole, and the button that switches. A list of `fewCount` rows or less gets none. */
export function useShowAll(count: number, fewCount: number, className = 'mt-2'): [boolean, ReactNode] {
  const [showsAll, setShowsAll] = useState(false)
  const button = count > fewCount && (
    <button
      type="button"
      className={`link ${className}`}
      aria-expanded={showsAll}
      onClick={() => setShowsAll(!showsAll)}
    >
      {showsAll ? 'Show fewer' : `Show all ${formatCount(count)}`}
    </button>
  )
  return [showsAll, button]
}
