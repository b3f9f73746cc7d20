import { ADVISOR_ROUTES } from './advisor.ts'
import { COMPARE_ROUTES } from './compare.ts'
import { COST_ROUTES } from './cost.ts'
import { MEMORY_ROUTES } from './memory.ts'
import { PAGE_ROUTES } from './pages.ts'
import { INTERNAL } from './report-route.ts'
import { SESSION_ROUTES } from './session.ts'
import { V1_ROUTES } from './v1.ts'

export const ROUTES = [
  ...V1_ROUTES.map((route) => ({ ...route, path: `/api/v1${route.path}` })),
  ...[PAGE_ROUTES, SESSION_ROUTES, COMPARE_ROUTES, COST_ROUTES, MEMORY_ROUTES, ADVISOR_ROUTES]
    .flat()
    .map((route) => ({ ...route, path: INTERNAL + route.path })),
]
