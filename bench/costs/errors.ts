/** Each estimate, made without the recorded value that it is then divided by. */
import {
  baselineOf,
  billRound,
  cachesOf,
  choose,
  DEFAULT_GROWTH_TOKENS,
  DEFAULT_HABITS,
  estimateRemaining,
  inputCharge,
  lifetimeMs,
  lostTokensOf,
  meanGrowthTokens,
  replay,
  traceGrowth,
} from '@tidemark/analysis/cost'
import {
  chargesOf,
  estimateTokens,
  hasOutputStub,
  type Lane,
  MAIN_LANE,
  type Request,
  type Session,
} from '@tidemark/analysis/sessions'
import type { Charge } from '@tidemark/transcripts/events'
import type { Context } from '../../packages/reports/src/context.ts'
import { loadHabits } from '../../packages/reports/src/cost/habits.ts'
import { findTariff } from '../../packages/reports/src/cost/tariffs.ts'
import { shareTrue, spreadOf } from './spread.ts'

const FORECAST_REQUESTS = 20
const CHECKPOINT_REQUESTS = 50

const mainLaneOf = ({ lanes }: Session): Lane[] => lanes.filter(({ lane }) => lane === MAIN_LANE)

/** NaN without a price, which takes the case out of its row. */
function usd({ prices }: Context, charges: Charge[], atMs: number | null): number {
  return charges.reduce((sum, charge) => sum + (prices.costUsd(charge, atMs) ?? NaN), 0)
}

const inputOnly = (charge: Charge): Charge => ({ ...charge, usage: { ...charge.usage, outputTokens: 0 } })

function checkSummarising(context: Context, lanes: Lane[]): { input: number[]; output: number[] } {
  const ratios = { input: [] as number[], output: [] as number[] }
  for (const lane of lanes) {
    for (const round of lane.rounds) {
      const call: Request | undefined = round.summarisingCalls[0]
      const estimated = billRound(lane, { ...round, summarisingCalls: [] }).summarising?.estimated
      if (round.isInherited || !call?.usage || !estimated) continue
      const inputUsd = (charges: Charge[]): number => usd(context, charges.map(inputOnly), round.atMs)
      ratios.input.push(inputUsd(estimated) / inputUsd(chargesOf(call)))
      if (!hasOutputStub(call))
        ratios.output.push(estimateTokens(round.summaryChars ?? 0) / call.usage.outputTokens)
    }
  }
  return ratios
}

/** Whether each request missed the cache, by whether its gap was past the cache's lifetime. */
function checkLifetime(lanes: Lane[]): { within: boolean[]; past: boolean[] } {
  const misses = { within: [] as boolean[], past: [] as boolean[] }
  for (const { requests, rounds } of lanes) {
    const [caches, lostTokens] = [cachesOf(requests), lostTokensOf(requests)]
    for (const [index, { atMs, isInherited }] of requests.entries()) {
      const previousMs = requests[index - 1]?.atMs
      if (isInherited || !atMs || !previousMs || rounds.some((round) => round.requestsBefore === index))
        continue
      const isPast =
        atMs - previousMs > lifetimeMs(caches[index - 1] ?? 'none', requests[index - 1]?.model ?? null)
      misses[isPast ? 'past' : 'within'].push(Boolean(lostTokens[index]))
    }
  }
  return misses
}

/** Recorded growth already holds the re-reading, so the replay adds none. */
function checkReplay(context: Context, sessions: Session[]): { cost: number[]; isCountRight: boolean[] } {
  const habits = { ...loadHabits(context, undefined), rereadTokens: 0 }
  const checks = { cost: [] as number[], isCountRight: [] as boolean[] }
  for (const session of sessions) {
    const [growth, [lane]] = [traceGrowth(session), mainLaneOf(session)]
    if (!growth?.thresholdTokens || !lane) continue
    if (lane.rounds.some(({ trigger, isInherited }) => trigger !== 'auto' || isInherited)) continue
    const prices = growth.legs.flatMap((leg) => {
      const tariff = findTariff(context.prices, leg)
      return tariff ? { tariff, isCounted: true } : []
    })
    const { thresholdTokens } = growth
    const replayed = replay({ growth, prices }, habits, { thresholdAt: () => thresholdTokens })
    const calls = lane.rounds.flatMap((round) =>
      Object.values(billRound(lane, round).summarising ?? {}).flat(),
    )
    const requests = lane.requests.filter(({ isInherited }) => !isInherited).map(inputCharge)
    checks.cost.push(replayed.costUsd / usd(context, [...calls, ...requests], session.metadata.startedAtMs))
    checks.isCountRight.push(replayed.roundCount === lane.rounds.length)
  }
  return checks
}

/** The price of continuing from every 50th request, against the input of the requests that followed with no round. */
function checkContinuing(context: Context, sessions: Session[]): number[] {
  const growthTokens =
    meanGrowthTokens(
      sessions.flatMap((session) => traceGrowth(session) ?? []).map((growth) => ({ growth })),
    ) ?? DEFAULT_GROWTH_TOKENS
  return sessions.flatMap(mainLaneOf).flatMap((lane) => {
    const caches = cachesOf(lane.requests)
    return lane.requests.flatMap((request, index) => {
      if ((index + 1) % CHECKPOINT_REQUESTS !== 0 || request.isInherited) return []
      const following = lane.requests.slice(index + 1, index + 1 + FORECAST_REQUESTS)
      const hasRound = lane.rounds.some(
        ({ requestsBefore }) => requestsBefore > index && requestsBefore <= index + FORECAST_REQUESTS,
      )
      const tariff = findTariff(context.prices, { ...request, cache: caches[index] ?? 'none' })
      if (following.length < FORECAST_REQUESTS || hasRound || !tariff) return []
      const situation = {
        contextTokens: request.contextTokens,
        isWarm: true,
        baselineTokens: baselineOf(lane),
        growthTokens,
        thresholdTokens: Infinity,
        habits: DEFAULT_HABITS,
        tariff,
      }
      const forecastUsd = choose(situation, null, FORECAST_REQUESTS).forecasts.continue.costsUsd.at(-1) ?? NaN
      return forecastUsd / usd(context, following.map(inputCharge), request.atMs)
    })
  })
}

/** At request 50, whether the 10% to 90% range from the other projects' sessions holds what was to come. */
function checkRemaining(sessions: Session[]): boolean[] {
  const lengths = sessions.flatMap((session) =>
    mainLaneOf(session).map(({ requests }) => ({ cwd: session.metadata.cwd, length: requests.length })),
  )
  return lengths.flatMap(({ cwd, length }) => {
    const others = lengths.filter((other) => other.cwd !== cwd).map((other) => other.length)
    const remaining = length >= CHECKPOINT_REQUESTS ? estimateRemaining(others, CHECKPOINT_REQUESTS) : null
    if (!remaining) return []
    const rank = remaining.filter((count) => count <= length - CHECKPOINT_REQUESTS).length / remaining.length
    return rank >= 0.1 && rank <= 0.9
  })
}

export function printErrors(context: Context, sessions: Session[]): void {
  const lanes = sessions.flatMap((session) => session.lanes)
  const [summarising, lifetime, replayed] = [
    checkSummarising(context, lanes),
    checkLifetime(lanes),
    checkReplay(context, sessions),
  ]
  const { retainedTokens } = loadHabits(context, undefined)
  const afterRatios = sessions
    .flatMap(mainLaneOf)
    .flatMap((lane) =>
      lane.rounds.flatMap(({ after, isInherited }) =>
        after && !isInherited
          ? ((lane.requests[0]?.contextTokens ?? 0) + retainedTokens) / after.contextTokens
          : [],
      ),
    )
  const ratios = (name: string, values: number[]): void => {
    const known = values.filter(Number.isFinite)
    console.log(`| ${name}, estimated over recorded | ${known.length} | ${spreadOf(known)} |`)
  }
  const shares = (name: string, outcomes: boolean[]): void =>
    console.log(`| ${name} | ${outcomes.length} | ${shareTrue(outcomes)} |`)

  console.log('| Check | Cases | Result |\n| --- | ---: | --- |')
  ratios('Summarising call’s input cost', summarising.input)
  ratios('Summarising call’s output tokens', summarising.output)
  ratios('Context after a round', afterRatios)
  ratios(`Continuing for ${FORECAST_REQUESTS} requests`, checkContinuing(context, sessions))
  ratios('Replay’s cost at a session’s own threshold', replayed.cost)
  shares('That replay has the right number of rounds', replayed.isCountRight)
  shares('A gap past the cache’s lifetime is a miss', lifetime.past)
  shares('A shorter gap is a miss', lifetime.within)
  shares('Requests to come are within the 10% to 90% range', checkRemaining(sessions))
}
