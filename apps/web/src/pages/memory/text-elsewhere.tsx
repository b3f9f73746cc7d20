import type { ReactNode } from 'react'
import { useFacets } from '../../api/use-api.ts'

/** Under a list of quotations, which cannot cover all that the figures do. */
export function TextElsewhere(): ReactNode {
  return (
    useFacets().data?.isPooled && (
      <p className="mt-4 text-xs text-muted">
        Other machines’ sessions are left out, as their text stays there.
      </p>
    )
  )
}
