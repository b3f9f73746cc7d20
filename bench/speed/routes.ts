/** Every route over HTTP, one request at a time. */
import { setTimeout as sleep } from 'node:timers/promises'
import { percentile, type Server } from './server.ts'

const SAMPLE_COUNT = 20

const LISTS = [
  ...['totals', 'sessions', 'rounds', 'requests', 'requests?offset=100000', 'facts'].map(
    (route) => `v1/${route}`,
  ),
  ...[
    'facets',
    'overview',
    'sessions',
    'sessions?sort=cost',
    'sessions?sort=title',
    'sessions?q=fix',
    'rounds',
  ]
    .concat(['rebuilds', 'facts', 'search?q=test', 'sources'])
    .map((route) => `internal/${route}`),
]
const STATISTICS = ['changes', 'cost', 'what-if', 'usage-windows', 'window', 'memory', 'compare']
  .concat(['knees', 'agents', 'chains', 'cohorts?cohort=model:opus-4-7'].map((route) => `compare/${route}`))
  .map((route) => `internal/${route}`)
const OF_A_SESSION = ['', '/window', '/transcript?offset=5000', '/choice', '/chain', '/advice']

/** Samples take these in turn. The last cuts through quarter hours, which the index sums by. */
const FILTERS = [
  '',
  'project=storefront',
  '',
  'model=opus-4-6',
  'since=2026-06-01T10:07&until=2026-09-01T10:07',
]

async function sample(server: Server, route: string, before: () => unknown = () => {}): Promise<number[]> {
  const timesMs: number[] = []
  while (timesMs.length < SAMPLE_COUNT) {
    await before()
    timesMs.push(
      await server.timeMs(
        `/api/${route}${route.includes('?') ? '&' : '?'}${FILTERS[timesMs.length % FILTERS.length]}`,
      ),
    )
  }
  return timesMs
}

/** Samples during which the indexer finished are taken again. */
async function sampleWhileIndexing(server: Server, route: string): Promise<number[]> {
  const isAnalysing = async (): Promise<boolean> =>
    (await server.get('/api/internal/status')).progress.phase === 'analysing'
  for (let tryCount = 0; tryCount < 2; tryCount++) {
    // A new command of the user's has every session derived again.
    if (!(await isAnalysing())) await server.configure({ commands: { verify: [`check-${Date.now()}`] } })
    while (!(await isAnalysing())) await sleep(10)
    await server.timeMs(`/api/${route}`)
    const timesMs = await sample(server, route)
    if (await isAnalysing()) return timesMs
  }
  throw new Error(`The indexer finished before ${route} had been timed. Use a larger home.`)
}

export async function measureRoutes(server: Server): Promise<string[]> {
  const routes = [
    ...LISTS,
    ...STATISTICS,
    ...OF_A_SESSION.map((route) => `internal${server.largeSessionPath}${route}`),
  ]
  const rows = new Map(routes.map((route): [string, string[]] => [route, []]))
  const summarise = (timesMs: number[]): string =>
    `${percentile(timesMs, 0.5)} / ${percentile(timesMs, 0.95)}`
  for (const [route, cells] of rows) {
    await server.configure()
    cells.push(String(Math.round(await server.timeMs(`/api/${route}`))))
    cells.push(summarise(await sample(server, route, () => server.append())))
    cells.push(summarise(await sample(server, route)))
  }

  for (const [route, cells] of rows) cells.push(summarise(await sampleWhileIndexing(server, route)))

  return [
    `Milliseconds: one cold answer, then median / p95 of ${SAMPLE_COUNT}, with and without filters.\n`,
    '| Route | Cold | First after a change | Repeated | While indexing |\n| --- | --: | --: | --: | --: |',
    ...Array.from(
      rows,
      ([route, cells]) => `| ${route.replace(server.largeSessionPath, '/LARGE')} | ${cells.join(' | ')} |`,
    ),
  ]
}
