import { createRouter } from '@tanstack/react-router'
import { routeTree } from './pages/pages.ts'
import { PageCrash, PageNotFound } from './shell/page-problems.tsx'
import { parseQueryString, toQueryString } from './url/query-string.ts'
import { noteLocation } from './url/reopen.ts'

export const router = createRouter({
  routeTree,
  parseSearch: parseQueryString,
  stringifySearch: toQueryString,
  defaultErrorComponent: PageCrash,
  defaultNotFoundComponent: PageNotFound,
  scrollRestoration: true,
})

noteLocation(router.history.location)
router.subscribe('onBeforeNavigate', () => noteLocation(router.history.location))

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router
  }
  interface StaticDataRouteOption {
    /** The page's name in the navigation. A page without one is reached from figures. */
    navLabel?: string
    /** On a list, "Clear filters" also clears its own search, selection and order. */
    isList?: boolean
  }
}
