/** The questions to record. Their values come from the home's own answers, so that most of them select something. */
import type { Question, RunningBuild } from './running-build.ts'

type Query = Record<string, string | number | boolean>
type Session = { agent: string; sessionId: string; roundCount: number; requestCount: number }
type Round = { recordId: string; roundNumber: number }
type Lane = { lane: string; rounds: Round[]; contextTokens: number[]; entryCount: number }
type Get = (path: string, query?: Query) => Promise<Awaited<ReturnType<RunningBuild['ask']>>['body']>

const EXPORTS = ['totals', 'sessions', 'rounds', 'requests', 'rebuilds', 'facts']
const UNFILTERED = ['status', 'facets', 'sources', 'safety', 'recommendation', 'advisor/helped']
const LISTS = ['sessions', 'rounds', 'rebuilds', 'usage-windows', 'facts']
const COMPARISONS = ['compare', 'compare/knees', 'compare/agents', 'compare/chains', 'typical']
const PAGES = [
  'overview',
  'changes',
  'window',
  'cost',
  'what-if',
  'memory',
  'pins',
  'advisor',
  ...COMPARISONS,
]
const SORTS = {
  sessions: ['ended', 'title', 'project', 'bytes', 'requests', 'rounds', 'peak', 'cost', 'outcome'],
  rounds: ['at', 'bill', 'tokens'],
  rebuilds: ['at', 'cost', 'tokens'],
  'usage-windows': ['at', 'cost', 'tokens'],
}
const OUTCOMES = ['none', 'claimed', 'changed', 'verified', 'committed', 'shipped']
const SEARCHES = ['test', 'the', 'FIX error', 'src/', '"a b" OR *', '100%', '_', 'é', 'zzzqqq', '']
const LATER_PAGE = { limit: 7, offset: 14 }

const url = (path: string, query: Query = {}): string =>
  `/api/${path}?${new URLSearchParams(Object.entries(query).map(([key, value]): [string, string] => [key, String(value)])).toString()}`
const each = (key: string, values: Query[string][]): Query[] => values.map((value) => ({ [key]: value }))
const sessionPath = ({ agent, sessionId }: Session): string =>
  `internal/sessions/${agent}/${encodeURIComponent(sessionId)}`
const firstAndLast = <Item>(items: Item[]): Item[] =>
  items.filter((_, index) => index === 0 || index === items.length - 1)

/** Each filter alone, and some together. The first is no filter, and the second combines several. */
async function chooseFilters(get: Get): Promise<Query[]> {
  const { agents, projects, models } = await get('internal/facets')
  const [rounds, requests] = [await get('v1/rounds', { limit: 1000 }), await get('v1/requests', { limit: 1 })]
  // A request's own time cuts its session, its day and its quarter of an hour, and lies on the bound itself.
  const timeAt = async (share: number): Promise<string> =>
    (await get('v1/requests', { limit: 1, offset: Math.floor(requests.total * share) })).items[0].at
  const [early, middle, late] = [await timeAt(0.25), await timeAt(0.5), await timeAt(0.8)]
  const round = rounds.items[Math.floor(rounds.items.length / 2)] ?? { at: middle, agent: agents[0].agent }
  const around = (minutes: number): string => new Date(Date.parse(round.at) + minutes * 60_000).toISOString()
  const [agent, { project, label }, model] = [agents[0].agent, projects[0], models[0].model]
  return [
    {},
    { agent, since: early, until: late, automated: 'include' },
    ...agents.map((one: Query) => ({ agent: one.agent })),
    ...each('project', [project, (projects[1]?.label ?? label).toUpperCase(), 'no-such-project']),
    ...each('model', [model, 'OPUS']),
    ...each('automated', ['include', 'exclude', 'only']),
    ...each('since', [middle, early.slice(0, 10), '30d']),
    ...each('until', [round.at, middle.slice(0, 7)]),
    { since: round.at.slice(0, 10), until: round.at.slice(0, 10) },
    { since: around(-3), until: around(4) },
    { project: label, since: early, automated: 'exclude' },
    { agent: round.agent, model: round.model ?? model, until: late },
  ]
}

/** For each agent: its most compacted session, one compacted once, its longest without a round, and its shortest. */
function chooseSessions(sessions: Session[]): Session[] {
  const longestFirst = sessions.toSorted(
    (a, b) => b.roundCount - a.roundCount || b.requestCount - a.requestCount,
  )
  return [...new Set(sessions.map(({ agent }) => agent))].flatMap((agent) => {
    const own = longestFirst.filter((session) => session.agent === agent)
    const withRounds = (count: number) => own.find(({ roundCount }) => roundCount === count)
    return [...new Set([own[0], withRounds(1), withRounds(0), own.at(-1)])].filter((one) => one !== undefined)
  })
}

function underFilter(filter: Query): string[] {
  return [
    ...EXPORTS.map((name) => url(`v1/${name}`, filter)),
    ...[...LISTS, ...PAGES].map((name) => url(`internal/${name}`, filter)),
    url('internal/search', { ...filter, q: 'test' }),
    url('internal/compare/cohorts', { ...filter, cohort: 'type:building' }),
  ]
}

function inEveryOrder(filter: Query): string[] {
  const sorted = Object.entries(SORTS).flatMap(([name, sorts]) =>
    sorts.flatMap((sort) => [
      url(`internal/${name}`, { ...filter, sort, order: 'asc' }),
      url(`internal/${name}`, { ...filter, sort, order: 'desc' }),
      url(`internal/${name}`, { ...filter, sort, ...LATER_PAGE }),
    ]),
  )
  const lists = [...EXPORTS.slice(1).map((name) => `v1/${name}`), ...LISTS.map((name) => `internal/${name}`)]
  const paged = [LATER_PAGE, { offset: 1_000_000 }].flatMap((page) => [
    ...lists.map((path) => url(path, { ...filter, ...page })),
    url('internal/search', { ...filter, q: 'the', ...page }),
  ])
  return [...sorted, ...paged]
}

/** The filters that only one route has. */
function ownFilters({ agent, sessionId }: Session, unpricedModels: string[]): Record<string, Query[]> {
  const cohorts = { cohort: `agent:${agent}`, against: 'type:debugging' }
  return {
    sessions: [
      ...each('q', [...SEARCHES, sessionId.slice(0, 8).toUpperCase()]),
      ...['minBytes', 'maxBytes'].flatMap((key) => each(key, [200_000])),
      ...['minRounds', 'maxRounds'].flatMap((key) => each(key, [0, 1, 2])),
      ...['minRequests', 'maxRequests'].flatMap((key) => each(key, [20])),
      ...['hidesRounds', 'live', 'comparable', 'traced'].flatMap((key) => each(key, [true, false])),
      ...['outcome', 'minOutcome'].flatMap((key) => each(key, OUTCOMES)),
      ...each('unpriced', unpricedModels.slice(0, 2)),
      ...each('type', ['building', 'debugging', 'exploring', 'reviewing']),
      ...each('judged', ['all', 'manual', 'auto', 'first', 'secondOrLater', 'pause', 'midTask']),
      ...each('work', ['handed-off', 'compacted', 'uninterrupted']),
      ...['first', 'second', 'overlap'].map((side) => ({ ...cohorts, side })),
      { cohort: cohorts.cohort, side: 'second' },
      { minRounds: 1, minOutcome: 'changed', minBytes: 50_000, sort: 'cost' },
    ],
    rounds: [
      ...each('trigger', ['auto', 'manual', 'unknown']),
      ...each('weighed', ['usd', 'tokens', 'share']),
    ],
    rebuilds: each('cause', ['compaction', 'model-switch', 'idle', 'shrink', 'unexplained']),
    facts: [
      ...each('kind', ['instruction', 'error', 'command']),
      ...each('fate', ['kept', 'dropped']),
      { minGeneration: 2 },
      { maxGeneration: 1 },
      { session: sessionId },
      { session: sessionId, lane: 'main', roundNumber: 1, fate: 'dropped' },
    ],
    search: [...each('q', SEARCHES), { q: 'the', session: sessionId }],
    overview: each('minBytes', [0, 1_000_000]),
    'compare/cohorts': [cohorts, { cohort: cohorts.cohort }],
    'advisor/backtest': [{ sessions: 5 }, { sessions: 3, threshold: 20, strict: true, minInterval: 60 }],
  }
}

async function aboutSession(get: Get, session: Session): Promise<string[]> {
  const path = sessionPath(session)
  const lanes: Lane[] = (await get(path)).lanes
  const ofLane = ({ lane, rounds, contextTokens, entryCount }: Lane): string[] => [
    url(`${path}/window`, { lane }),
    url(`${path}/transcript`, { lane, limit: 20 }),
    url(`${path}/transcript`, { lane, limit: 20, offset: Math.floor(entryCount / 2) }),
    url(`${path}/place`, { lane, requestIndex: Math.floor(contextTokens.length / 2) }),
    ...firstAndLast(rounds).flatMap(({ recordId, roundNumber }) => [
      url(`${path}/summary`, { recordId }),
      url(`${path}/payback`, { recordId }),
      url(`${path}/ledger`, { lane, roundNumber }),
    ]),
  ]
  return [
    ...['', '/choice', '/advice', '/chain', '/handoff', '/backtest'].map((part) => url(path + part)),
    ...firstAndLast(lanes).flatMap(ofLane),
  ]
}

function commands(filter: Query, { agent, sessionId }: Session): string[][] {
  const flags = Object.entries(filter).flatMap(([key, value]) => [`--${key}`, String(value)])
  return [
    ...EXPORTS.map((name) => ['export', name]),
    ['export', 'totals', ...flags],
    ['export', 'sessions', ...flags],
    ['report', '--json'],
    ['report', '--json', ...flags],
    ['compare', '--json'],
    ['compare', '--json', '--cohort', `agent:${agent}`],
    ['losses', sessionId, '--json'],
    ['pins', '--json'],
    ['advisor', 'backtest', '--json', '--sessions', '3'],
  ]
}

export async function chooseQuestions(build: RunningBuild, hasCommands: boolean): Promise<Question[]> {
  const get: Get = async (path, query) => (await build.ask(url(path, query))).body
  const filters = await chooseFilters(get)
  const combined = filters[1] ?? {}
  const sessions = chooseSessions((await get('v1/sessions', { limit: 1000 })).items)
  const [mostCompacted] = sessions.toSorted((a, b) => b.roundCount - a.roundCount)
  if (!mostCompacted) throw new Error('The home has no session.')
  const own = Object.entries(ownFilters(mostCompacted, (await get('v1/totals')).unpricedModels))
  const questions = [
    url('v1/openapi.json'),
    ...UNFILTERED.map((name) => url(`internal/${name}`)),
    ...filters.flatMap(underFilter),
    ...[{}, combined].flatMap((filter) => [
      ...inEveryOrder(filter),
      ...own.flatMap(([name, queries]) =>
        queries.map((query) => url(`internal/${name}`, { ...filter, ...query })),
      ),
    ]),
    // Refusals are answers too.
    url('v1/totals', { since: '01/02/2026' }),
    url('v1/sessions', { agent: 'no-such-agent' }),
    url('v1/rounds', { limit: 0 }),
    url(sessionPath({ ...mostCompacted, sessionId: 'no-such-session' })),
  ]
  for (const session of sessions) questions.push(...(await aboutSession(get, session)))
  return [...new Set(questions), ...(hasCommands ? commands(combined, mostCompacted) : [])]
}
