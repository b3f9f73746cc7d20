/** Every route over HTTP, one request at a time. */
import { setTimeout as sleep } from 'node:timers/promises'
import { GROUPINGS } from '@tidemark/contract/v1/enums'
import { percentile, type Server } from './server.ts'

/** One in ten is a first answer, so that the 95th percentile cannot leave those out. */
const SAMPLE_COUNT = 10

const LISTS = [
  ...['totals', 'sessions', 'rounds', 'requests', 'requests?offset=100000', 'facts'].map(
    (route) => `v1/${route}`,
  ),
  ...GROUPINGS.flatMap((by) => [`v1/totals?by=${by}`, `internal/spend?by=${by}`]),
  'internal/sessions?branch=main',
  ...[
    'facets',
    'overview',
    'sessions',
    'sessions?sort=cost',
    'sessions?sort=title',
    'sessions?q=fix',
    'rounds',
  ]
    .concat(['rebuilds', 'facts', 'search?q=test', 'sources', 'headroom'])
    .map((route) => `internal/${route}`),
]
const STATISTICS = ['changes', 'cost', 'what-if', 'usage-windows', 'window', 'memory', 'compare']
  .concat('plan-unit', 'advisor/helped')
  .concat(['knees', 'agents', 'chains', 'cohorts?cohort=model:opus-4-7'].map((route) => `compare/${route}`))
  .map((route) => `internal/${route}`)
const OF_A_SESSION = ['', '/window', '/transcript?offset=5000', '/choice', '/chain', '/advice']

export function listRoutes({ largeSessionPath }: Server): Record<string, string[]> {
  return {
    'Lists, the Overview and search': LISTS,
    Statistics: STATISTICS,
    'The report to send': ['internal/document'],
    'The largest session': OF_A_SESSION.map((route) => `internal${largeSessionPath}${route}`),
  }
}

/** Samples take these in turn. The last cuts through quarter hours, which the index sums by. */
const FILTERS = [
  '',
  'project=storefront',
  '',
  'model=opus-4-6',
  'since=2026-06-01T10:07&until=2026-09-01T10:07',
]

const filtered = (route: string, filter = ''): string =>
  `/api/${route}${route.includes('?') ? '&' : '?'}${filter}`

/** The first is of a server that no page has asked for a while. Each of the others follows a change to the index. */
async function sample(server: Server, route: string): Promise<number[]> {
  const timesMs: number[] = []
  while (timesMs.length < SAMPLE_COUNT) {
    await (timesMs.length === 0 ? server.rest() : server.append())
    timesMs.push(await server.timeMs(filtered(route, FILTERS[timesMs.length % FILTERS.length])))
  }
  return timesMs
}

/** Each route under each filter, for as long as the indexer takes to derive every session again. */
async function sampleWhileIndexing(server: Server, routes: string[]): Promise<Map<string, number[]>> {
  const isAnalysing = async (): Promise<boolean> =>
    (await server.get('/api/internal/status')).progress.phase === 'analysing'
  await server.configure({ commands: { verify: [`check-${Date.now()}`] } })
  while (!(await isAnalysing())) await sleep(10)
  const samples = new Map(routes.map((route): [string, number[]] => [route, []]))
  for (const filter of FILTERS) {
    for (const [route, timesMs] of samples) {
      const timeMs = await server.timeMs(filtered(route, filter))
      if (!(await isAnalysing())) return samples
      timesMs.push(timeMs)
    }
  }
  return samples
}

export async function measureRoutes(server: Server): Promise<string[]> {
  const groups = Object.entries(listRoutes(server))
  const routes = groups.flatMap(([, members]) => members)
  const atRest = new Map<string, number[]>()
  for (const route of routes) atRest.set(route, await sample(server, route))
  const whileIndexing = await sampleWhileIndexing(server, routes)

  const toRow = (name: string, members: string[]): string => {
    const firstMs = members.flatMap((route) => atRest.get(route)?.[0] ?? [])
    const cells = [atRest, whileIndexing].map((samples) => {
      const timesMs = members.flatMap((route) => samples.get(route) ?? [])
      return timesMs.length === 0
        ? 'none'
        : `${percentile(timesMs, 0.5)} / ${percentile(timesMs, 0.95)} (${timesMs.length})`
    })
    return `| ${name} | ${percentile(firstMs, 1)} | ${cells.join(' | ')} |`
  }
  return [
    'Milliseconds, with and without filters: median / p95 (samples).\n',
    '| Route | Slowest first answer | First answer included | While indexing |\n| --- | --: | --: | --: |',
    ...groups.map(([name, members]) => toRow(`**${name}**`, members)),
    ...routes.map((route) => toRow(route.replace(server.largeSessionPath, '/LARGE'), [route])),
  ]
}
