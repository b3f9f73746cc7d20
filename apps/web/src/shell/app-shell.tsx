import { Link, Outlet, useRouter } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { useLive } from '../api/live.ts'
import { foreignTimeZone } from '../components/dates.ts'
import { useReopen } from '../url/reopen.ts'
import { HintLayer } from './hint-layer.tsx'
import { DamageNotice, ServerNotice } from './notices.tsx'
import { PrivacySwitch } from './privacy-switch.tsx'
import { Wordmark } from './wordmark.tsx'

const WIDTH = 'mx-auto w-full max-w-312 px-4 sm:px-6'

export function AppShell(): ReactNode {
  const reopen = useReopen()
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="border-b bg-card">
        <a href="#content" className="control fixed top-2 left-2 z-50 not-focus:sr-only">
          Skip to content
        </a>
        <div className={`${WIDTH} flex flex-wrap items-center gap-x-6`}>
          <Link to="/" {...reopen('/')} className="flex h-12 items-center rounded-xs">
            <Wordmark />
          </Link>
          <Navigation />
          <div className="-ml-4 flex grow items-center justify-end gap-2 sm:gap-4">
            <DemoLabel />
            <PrivacySwitch />
          </div>
        </div>
      </header>
      <main
        id="content"
        tabIndex={-1}
        className={`${WIDTH} flex grow flex-col gap-4 pt-6 pb-6 sm:gap-6 sm:pb-12 outline-none`}
      >
        <ServerNotice />
        <DamageNotice />
        <Outlet />
      </main>
      <footer className={`${WIDTH} pb-6 text-xs text-muted`}>
        ~ is an estimate, – unknown. Dollars are API list prices, and leave out what has no price.
        <TimeZoneNote />
        <HintLayer />
      </footer>
    </div>
  )
}

function Navigation(): ReactNode {
  const reopen = useReopen()
  const pages = Object.values(useRouter().routeTree.children ?? {})
  return (
    <nav
      aria-label="Pages"
      className="-mx-1.5 sm:-mx-2 flex overflow-x-auto max-sm:grid max-sm:grid-cols-4 max-sm:justify-items-center max-lg:order-last max-lg:grow max-lg:basis-full"
    >
      {pages.map(({ fullPath, options }) => {
        const label = options.staticData?.navLabel
        return (
          label && (
            <Link
              key={fullPath}
              to={fullPath}
              {...reopen(fullPath)}
              activeOptions={{ includeSearch: false }}
              className="group px-1.5 sm:px-2 text-muted -outline-offset-2 hover:text-ink aria-[current]:text-ink lg:px-3"
            >
              <span className="flex h-10 items-center border-y-2 border-transparent group-aria-[current]:border-b-ink lg:h-14">
                {label}
              </span>
            </Link>
          )
        )
      })}
    </nav>
  )
}

function TimeZoneNote(): ReactNode {
  const timeZone = useLive().status && foreignTimeZone()
  return timeZone && ` Times are in ${timeZone}, the server’s zone.`
}

function DemoLabel(): ReactNode {
  if (!useLive().status?.isDemo) return null
  return (
    <span className="rounded-full border border-dashed border-rest px-2 py-0.5 text-xs font-semibold whitespace-nowrap">
      Simulated data
    </span>
  )
}
