/** Every page, in the order of the navigation. A new page is one folder and one entry here. */
import { createRootRoute, createRoute, lazyRouteComponent, retainSearchParams } from '@tanstack/react-router'
import { AppShell } from '../shell/app-shell.tsx'
import { FILTER_KEYS, parseFilter } from '../url/filter.ts'
import { parseAdvisorSearch } from './advisor/search.ts'
import { parseCompareSearch } from './compare/search.ts'
import { parseCostSearch } from './cost/search.ts'
import { parseFactsSearch } from './facts/search.ts'
import { parseMemorySearch } from './memory/search.ts'
import { parseOverviewSearch } from './overview/search.ts'
import { parseRoundsSearch } from './rounds/search.ts'
import { parseSessionSearch } from './session/search.ts'
import { parseSessionsSearch } from './sessions/search.ts'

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
    component: lazyRouteComponent(() => import('./overview/overview-page.tsx'), 'OverviewPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/sessions',
    staticData: { navLabel: 'Sessions' },
    validateSearch: parseSessionsSearch,
    component: lazyRouteComponent(() => import('./sessions/sessions-page.tsx'), 'SessionsPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/sessions/$agent/$sessionId',
    validateSearch: parseSessionSearch,
    component: lazyRouteComponent(() => import('./session/session-page.tsx'), 'SessionPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/rounds',
    validateSearch: parseRoundsSearch,
    component: lazyRouteComponent(() => import('./rounds/rounds-page.tsx'), 'RoundsPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/compare',
    staticData: { navLabel: 'Compare' },
    validateSearch: parseCompareSearch,
    component: lazyRouteComponent(() => import('./compare/compare-page.tsx'), 'ComparePage'),
  }),
  createRoute({
    getParentRoute,
    path: '/cost',
    staticData: { navLabel: 'Cost' },
    validateSearch: parseCostSearch,
    component: lazyRouteComponent(() => import('./cost/cost-page.tsx'), 'CostPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/window',
    staticData: { navLabel: 'Window' },
    component: lazyRouteComponent(() => import('./window/window-page.tsx'), 'WindowPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/memory',
    staticData: { navLabel: 'Memory' },
    validateSearch: parseMemorySearch,
    component: lazyRouteComponent(() => import('./memory/memory-page.tsx'), 'MemoryPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/facts',
    validateSearch: parseFactsSearch,
    component: lazyRouteComponent(() => import('./facts/facts-page.tsx'), 'FactsPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/advisor',
    staticData: { navLabel: 'Advisor' },
    validateSearch: parseAdvisorSearch,
    component: lazyRouteComponent(() => import('./advisor/advisor-page.tsx'), 'AdvisorPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/sources',
    staticData: { navLabel: 'Sources' },
    component: lazyRouteComponent(() => import('./sources/sources-page.tsx'), 'SourcesPage'),
  }),
  createRoute({
    getParentRoute,
    path: '/formulas',
    component: lazyRouteComponent(() => import('./formulas/formulas-page.tsx'), 'FormulasPage'),
  }),
] as const

export const routeTree = root.addChildren(pages)
