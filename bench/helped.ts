/** How often "Did it help?" is wrong, on simulated histories and on the real sessions of each HOME. */
import { type CostedSession, compareBeforeAfter } from '@tidemark/analysis/compare'
import { createPriceBook } from '@tidemark/analysis/cost/prices'
import { groupBy, sortBy, sumOf } from '@tidemark/analysis/lists'
import { scanSessions } from '@tidemark/store/queries'
import { READERS } from '@tidemark/transcripts'
import {
  CHECKS,
  claimsChange,
  finds,
  runCheck,
} from '../packages/analysis/test/compare/before-after/acceptance.ts'
import { simulateHistory } from '../packages/analysis/test/compare/before-after/histories.ts'
import { createRandom } from '../packages/analysis/test/compare/worlds/random.ts'
import { type Costed, loadCosted } from '../packages/reports/src/advisor/helped/costs.ts'
import { asTyped, indexHome } from './support/index-home.ts'

const RUN_COUNT = 400
const SIDE_COUNT = 60
const KINDS = ['hook', 'threshold'] as const

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`
const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`)
const seeds = Array.from({ length: RUN_COUNT }, (_, index) => index + 1)

console.log(`${RUN_COUNT} seeded runs a row, of ${SIDE_COUNT} sessions a side unless stated.\n`)
console.log('| Check | The hook | A threshold | Result |\n| --- | --: | --: | --- |')
for (const check of CHECKS) {
  const { name, only, atLeast = 0, atMost = 1 } = check
  const shares = KINDS.map((kind) => ((only ?? kind) === kind ? runCheck(check, kind, RUN_COUNT) : null))
  const isMet = shares.every((share) => share === null || (share >= atLeast && share <= atMost))
  printRow(name, ...shares.map((share) => (share === null ? '' : percent(share))), isMet ? 'met' : 'MISSED')
  if (!isMet) process.exitCode = 1
}

type Session = Omit<CostedSession, 'isAfter'>

/** The standard deviation within groups. */
function spreadOf(
  sessions: Session[],
  valueOf: (session: Session) => number,
  groupOf: (session: Session) => unknown,
): number {
  const groups = [...groupBy(sessions, groupOf).values()].map((members) => members.map(valueOf))
  const squaredSum = sumOf(groups, (values) => {
    const mean = sumOf(values, Number) / values.length
    return sumOf(values, (value) => (value - mean) ** 2)
  })
  return Math.sqrt(squaredSum / (sessions.length - groups.length))
}

function measureSpread(sessions: Session[]): number[] {
  const logCost = ({ costUsd, requestCount }: Session): number => Math.log(costUsd / requestCount)
  const dearest = sortBy(sessions, ({ costUsd }) => costUsd, 'desc').slice(0, sessions.length / 10)
  return [
    spreadOf(
      sessions,
      ({ requestCount }) => Math.log(requestCount),
      () => null,
    ),
    spreadOf(sessions, logCost, () => null),
    spreadOf(sessions, logCost, ({ model, project }) => `${model} ${project}`),
    sumOf(dearest, ({ costUsd }) => costUsd) / sumOf(sessions, ({ costUsd }) => costUsd),
  ]
}

async function loadRealSessions(): Promise<Costed[]> {
  const indexed = await indexHome('helped [HOME…]', READERS, 'first', process.argv.slice(3).map(asTyped))
  const context = { ...indexed, prices: createPriceBook({}), nowMs: Date.now }
  const stored = scanSessions(context.store, { agent: 'claude-code', isAutomated: false }, [
    'mainRequestCount',
  ])
  return loadCosted(
    context,
    stored.flatMap(({ key, mainRequestCount }) => (mainRequestCount > 0 ? key : [])),
  ).sessions
}

const real = process.argv[2] === undefined ? [] : await loadRealSessions()
const simulated = seeds.map((seed) => measureSpread(simulateHistory(createRandom(seed), {})))
console.log(
  '\n| Spread | Log of requests | Log of cost per request | Within model and project | Dearest tenth |',
)
console.log('| --- | --: | --: | --: | --: |')
printRow(
  'Simulated',
  ...[0, 1, 2, 3].map((index) => (sumOf(simulated, (row) => row[index] ?? 0) / RUN_COUNT).toFixed(2)),
)

/** Each makes one history of real sessions in which nothing was changed. */
const SPLITS: Record<string, (seed: number) => CostedSession[]> = {
  Shuffled(seed) {
    const drawn = sortBy(real, createRandom(seed).uniform, 'asc').slice(0, 2 * SIDE_COUNT)
    return drawn.map((session, index) => ({ ...session, isAfter: index % 2 === 0 }))
  },
  'Split at a day'(seed) {
    const split = SIDE_COUNT + Math.floor(createRandom(seed).uniform() * (real.length - 2 * SIDE_COUNT))
    const near = real.slice(split - SIDE_COUNT, split + SIDE_COUNT)
    return near.map((session) => ({ ...session, isAfter: session.day >= (real[split]?.day ?? 0) }))
  },
}

if (real.length > 2 * SIDE_COUNT) {
  printRow(`${real.length} real`, ...measureSpread(real).map((value) => value.toFixed(2)))
  console.log(
    '\n| Real sessions | Judged | Claims a change (hook, threshold) | Finds 25% saved |\n| --- | --: | --: | --: |',
  )
  for (const [name, split] of Object.entries(SPLITS)) {
    const histories = seeds.map(split).filter((history) => compareBeforeAfter(history, false).costChange)
    const saved = histories.map((history) =>
      history.map((session) => ({ ...session, costUsd: session.costUsd * (session.isAfter ? 0.75 : 1) })),
    )
    const shareOf = (runs: CostedSession[][], outcome: typeof claimsChange): string =>
      KINDS.map((kind) =>
        percent(runs.filter((run) => outcome(run, kind === 'threshold')).length / runs.length),
      ).join(', ')
    printRow(name, histories.length, shareOf(histories, claimsChange), shareOf(saved, finds('cheaper')))
  }
}
