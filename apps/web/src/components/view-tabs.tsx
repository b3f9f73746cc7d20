import { Link, type LinkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'

type ViewTabsProps<View> = {
  tabs: { view: View; label: string }[]
  current: View
  linkTo: (view: View) => LinkOptions
}

/** The tabs that switch between the views of one page. */
export function ViewTabs<View>({ tabs, current, linkTo }: ViewTabsProps<View>): ReactNode {
  return (
    <nav aria-label="Views" className="flex flex-wrap gap-x-4 max-sm:text-xs sm:gap-x-6">
      {tabs.map(({ view, label }) => (
        <Link
          key={label}
          {...linkTo(view)}
          activeOptions={{ explicitUndefined: true }}
          resetScroll={false}
          className={`border-b-2 py-1 whitespace-nowrap ${view === current ? 'border-ink' : 'border-transparent text-muted hover:text-ink'}`}
        >
          {label}
        </Link>
      ))}
    </nav>
  )
}
