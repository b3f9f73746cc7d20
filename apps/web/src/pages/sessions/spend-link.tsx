import type { ReactNode } from 'react'
import { FigureLink } from '../../components/figure-link.tsx'
import { useAutomatedOfSpend } from '../../report/automated.tsx'
import type { SessionsSearch } from './search.ts'

/** From a sum of spend to the sessions that add up to it. */
export function SpendLink({ search, children }: { search: SessionsSearch; children: ReactNode }): ReactNode {
  const automated = useAutomatedOfSpend()
  return (
    <FigureLink to="/sessions" search={{ ...search, automated }}>
      {children}
    </FigureLink>
  )
}
