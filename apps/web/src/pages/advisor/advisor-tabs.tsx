import { Link } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ViewTabs } from '../../components/view-tabs.tsx'

type View = 'helped' | undefined

const TABS: { view: View; label: string }[] = [
  { view: undefined, label: 'Advice' },
  { view: 'helped', label: 'Did it help?' },
]

export function AdvisorTabs({ current }: { current: View }): ReactNode {
  return <ViewTabs tabs={TABS} current={current} linkTo={(view) => ({ to: '/advisor', search: { view } })} />
}

/** Stands under the line that applies a setting. Only Tidemark's own command records the day. */
export function HelpedLink({ paste }: { paste: string | null | undefined }): ReactNode {
  if (!paste?.startsWith('tidemark set')) return null
  return (
    <Link to="/advisor" search={{ view: 'helped' }} className="link w-fit">
      Afterwards, see whether it helped
    </Link>
  )
}
