import { PAGE_ROUTES } from './pages.ts'
import { INTERNAL } from './report-route.ts'
import { V1_ROUTES } from './v1.ts'

export const ROUTES = [
  ...V1_ROUTES.map((route) => ({ ...route, path: `/api/v1${route.path}` })),
  ...PAGE_ROUTES.map((route) => ({ ...route, path: INTERNAL + route.path })),
]
