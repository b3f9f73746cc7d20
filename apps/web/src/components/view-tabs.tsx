import { Link, type LinkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'

type ViewTabsProps = { tabs: { label: string; link: LinkOptions; isCurrent: boolean }[] }

/** The tabs that switch between the views of one page. */
export function ViewTabs({ tabs }: ViewTabsProps): ReactNode {
  return (
    <nav aria-label="Views" className="flex flex-wrap gap-x-4 max-sm:text-xs sm:gap-x-6">
      {tabs.map(({ label, link, isCurrent }) => (
        <Link
          key={label}
          {...link}
          activeOptions={{ explicitUndefined: true }}
          resetScroll={false}
          className={`border-b-2 py-1 whitespace-nowrap ${isCurrent ? 'border-ink' : 'border-transparent text-muted hover:text-ink'}`}
        >
          {label}
        </Link>
      ))}
    </nav>
  )
}
