/**
 * Every page, in the order of the navigation. A new page is one folder and one entry here.
 * None is loaded lazily, since the server may have stopped or been upgraded by the time it is opened.
 */

import {
  createRootRoute,
  createRoute,
  type RouteComponent,
  retainSearchParams,
  type StaticDataRouteOption,
} from '@tanstack/react-router'
import { AppShell } from '../shell/app-shell.tsx'
import { FILTER_KEYS, parseFilter } from '../url/filter.ts'
import { asText, asWhole, type RawSearch, searchParser } from '../url/params.ts'
import { AdvisorPage } from './advisor/advisor-page.tsx'
import { parseAdvisorSearch } from './advisor/queries.ts'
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

type PageOptions<Search> = StaticDataRouteOption & { parseSearch?: (raw: RawSearch) => Search }

function page<const Path extends string, Search extends object = object>(
  path: Path,
  component: RouteComponent,
  { parseSearch, ...staticData }: PageOptions<Search> = {},
) {
  return createRoute({ getParentRoute: () => root, path, component, staticData, validateSearch: parseSearch })
}

// Written inside `addChildren`, the routes would lose their types.
const pages = [
  page('/', OverviewPage, { navLabel: 'Overview', parseSearch: parseOverviewSearch }),
  page('/sessions', SessionsPage, { navLabel: 'Sessions', isList: true, parseSearch: parseSessionsSearch }),
  page('/sessions/$agent/$sessionId', SessionPage, { parseSearch: parseSessionSearch }),
  page('/rounds', RoundsPage, { isList: true, parseSearch: parseRoundsSearch }),
  page('/compare', ComparePage, { navLabel: 'Compare', parseSearch: parseCompareSearch }),
  page('/cost', CostPage, { navLabel: 'Cost', parseSearch: parseCostSearch }),
  page('/window', WindowPage, { navLabel: 'Window' }),
  page('/memory', MemoryPage, {
    navLabel: 'Memory',
    parseSearch: searchParser({ q: asText, offset: asWhole }),
  }),
  page('/facts', FactsPage, { isList: true, parseSearch: parseFactsSearch }),
  page('/advisor', AdvisorPage, { navLabel: 'Advisor', parseSearch: parseAdvisorSearch }),
  page('/sources', SourcesPage, { navLabel: 'Sources' }),
  page('/formulas', FormulasPage),
] as const

export const routeTree = root.addChildren(pages)
