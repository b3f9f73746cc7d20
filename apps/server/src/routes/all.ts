import { addAdvisorRoutes } from './advisor.ts'
import { addCompareRoutes } from './compare.ts'
import { addCostRoutes } from './cost.ts'
import { addMemoryRoutes } from './memory.ts'
import { addPageRoutes } from './pages.ts'
import { type AddRoute, INTERNAL, type Queue, type Route } from './report-route.ts'
import { addSessionRoutes } from './session.ts'
import { addV1Routes } from './v1.ts'

type PlacedRoute = Route & { queue: Queue }

/** `sessionQueue` is for the group's routes about one session. */
function gather(
  prefix: string,
  addRoutes: (add: AddRoute) => void,
  queue: Queue,
  sessionQueue = queue,
): PlacedRoute[] {
  const routes: PlacedRoute[] = []
  addRoutes((route) => {
    routes.push({
      queue: route.params ? sessionQueue : queue,
      ...(route as Route),
      path: prefix + route.path,
    })
  })
  return routes
}

export const ROUTES = [
  ...gather('/api/v1', addV1Routes, 'lists'),
  ...gather(INTERNAL, addPageRoutes, 'lists'),
  ...gather(INTERNAL, addSessionRoutes, 'session'),
  ...gather(INTERNAL, addCompareRoutes, 'statistics'),
  ...gather(INTERNAL, addCostRoutes, 'statistics'),
  ...gather(INTERNAL, addMemoryRoutes, 'statistics', 'slow'),
  ...gather(INTERNAL, addAdvisorRoutes, 'statistics', 'session'),
]
