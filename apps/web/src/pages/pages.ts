/**
 * Every page, in the order of the navigation. A new page is one folder and one entry here.
 * None is loaded lazily, since the server may have stopped or been upgraded by the time it is opened.
 */

import { createRootRoute, createRoute, retainSearchParams } from '@tanstack/react-router'
import { AppShell } from '../shell/app-shell.tsx'
import { FILTER_KEYS, parseFilter } from '../url/filter.ts'
import { asText, asWhole, searchParser } from '../url/params.ts'
import { AdvisorPage } from './advisor/advisor-page.tsx'
import { parseTrial } from './advisor/queries.ts'
import { ComparePage } from './compare/compare-page.tsx'
import { parseCompareSearch } from './compare/search.ts'
import { CostPage } from './cost/cost-page.tsx'
import { parseCostSearch } from './cost/search.ts'
import { FactsPage } from './facts/facts-page.tsx'
import { parseFactsSearch } from './facts/search.ts'
import { FormulasPage } from './formulas/formulas-page.tsx'
import { MemoryPage } from './memory/memory-page.tsx'
import { OverviewPage } from './overview/overview-page.tsx'
import { parseOverviewSearch } from './overview/queries.ts'
import { RoundsPage } from './rounds/rounds-page.tsx'
import { parseRoundsSearch } from './rounds/search.ts'
import { parseSessionSearch } from './session/search.ts'
import { SessionPage } from './session/session-page.tsx'
import { parseSessionsSearch } from './sessions/search.ts'
import { SessionsPage } from './sessions/sessions-page.tsx'
import { SourcesPage } from './sources/sources-page.tsx'
import { WindowPage } from './window/window-page.tsx'

const root = createRootRoute({
  component: AppShell,
  validateSearch: parseFilter,
  search: { middlewares: [retainSearchParams([...FILTER_KEYS])] },
})
const getParentRoute = (): typeof root => root

// Written inside `addChildren`, the routes would lose their types.
const pages = [
  createRoute({
    getParentRoute,
    path: '/',
    staticData: { navLabel: 'Overview' },
    validateSearch: parseOverviewSearch,
    component: OverviewPage,
  }),
  createRoute({
    getParentRoute,
    path: '/sessions',
    staticData: { navLabel: 'Sessions', isList: true },
    validateSearch: parseSessionsSearch,
    component: SessionsPage,
  }),
  createRoute({
    getParentRoute,
    path: '/sessions/$agent/$sessionId',
    validateSearch: parseSessionSearch,
    component: SessionPage,
  }),
  createRoute({
    getParentRoute,
    path: '/rounds',
    staticData: { isList: true },
    validateSearch: parseRoundsSearch,
    component: RoundsPage,
  }),
  createRoute({
    getParentRoute,
    path: '/compare',
    staticData: { navLabel: 'Compare' },
    validateSearch: parseCompareSearch,
    component: ComparePage,
  }),
  createRoute({
    getParentRoute,
    path: '/cost',
    staticData: { navLabel: 'Cost' },
    validateSearch: parseCostSearch,
    component: CostPage,
  }),
  createRoute({
    getParentRoute,
    path: '/window',
    staticData: { navLabel: 'Window' },
    component: WindowPage,
  }),
  createRoute({
    getParentRoute,
    path: '/memory',
    staticData: { navLabel: 'Memory' },
    validateSearch: searchParser({ q: asText, offset: asWhole }),
    component: MemoryPage,
  }),
  createRoute({
    getParentRoute,
    path: '/facts',
    staticData: { isList: true },
    validateSearch: parseFactsSearch,
    component: FactsPage,
  }),
  createRoute({
    getParentRoute,
    path: '/advisor',
    staticData: { navLabel: 'Advisor' },
    validateSearch: parseTrial,
    component: AdvisorPage,
  }),
  createRoute({
    getParentRoute,
    path: '/sources',
    staticData: { navLabel: 'Sources' },
    component: SourcesPage,
  }),
  createRoute({
    getParentRoute,
    path: '/formulas',
    component: FormulasPage,
  }),
] as const

export const routeTree = root.addChildren(pages)
