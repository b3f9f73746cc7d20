/** Codex sessions on a subscription whose true rate is known. */
import { join } from 'node:path'
import { event, meta } from '../agents/codex.ts'
import { toLines, writeFile } from '../files.ts'
import { type MeteredCall, meterCalls } from '../plan-meter.ts'
import { Random } from '../random.ts'
import { HOUR_MS, MINUTE_MS } from '../time.ts'

/** Dollars for a million tokens of gpt-5.4. */
const PRICES = { input: 2.5, cached: 0.25, output: 15 }

type Tokens = Record<keyof typeof PRICES, number>
export type Window = [minutes: number | null, usedPercent: number | null, resetsAtMs: number | null]

/** A request with what the plan's windows then read, or any other record. */
export type RolloutStep = { atMs: number } & (
  | { tokens?: Tokens; windows: (Window | null)[]; limits?: object }
  | { record: object }
)

const countsOf = ({ input, cached, output }: Tokens) => ({
  input_tokens: input + cached,
  cached_input_tokens: cached,
  output_tokens: output,
})

const fieldsOf = (window?: Window | null) =>
  window && { window_minutes: window[0], used_percent: window[1], resets_at: window[2] && window[2] / 1000 }

export function planRollout(
  id: string,
  steps: RolloutStep[],
  header = {},
): { write: (home: string) => void } {
  const total = { input: 0, cached: 0, output: 0 }
  const opening = [meta(id, header), { type: 'turn_context', payload: { model: 'gpt-5.4' } }]
  const records = [...opening.map((record) => ({ atMs: steps[0]?.atMs ?? 0, record })), ...steps].map(
    (step) => {
      const timestamp = new Date(step.atMs).toISOString()
      if ('record' in step) return { timestamp, ...step.record }
      const { tokens = { input: 40_000, cached: 0, output: 0 }, windows, limits } = step
      for (const kind of ['input', 'cached', 'output'] as const) total[kind] += tokens[kind]
      const [primary = null, secondary = null] = windows.map(fieldsOf)
      const count = event('token_count', {
        info: { total_token_usage: countsOf(total), last_token_usage: countsOf(tokens) },
        rate_limits: { limit_id: 'codex', plan_type: 'plus', primary, secondary, ...limits },
      })
      return { timestamp, ...count }
    },
  )
  return { write: (home) => writeFile(join(home, `.codex/sessions/rollout-${id}.jsonl`), toLines(records)) }
}

export type PlanWorld = {
  seed: number
  startAtMs?: number
  sessionCount?: number
  pointsPerUsd?: number
  /** What the plan charges for a cached token, as a multiple of its list price. */
  cacheWeight?: number
  /** Another machine works during this share of the sessions, up to three times as hard. */
  sharedSessionShare?: number
  /** What another machine takes in each hour, day and night. */
  steadyPointsPerHour?: number
}

export type PlanCall = MeteredCall & { sessionId: string; tokens: Tokens; usd: number; cachedUsd: number }

function playSession(random: Random, sessionId: string, startAtMs: number, world: PlanWorld): PlanCall[] {
  const { pointsPerUsd = 4, cacheWeight = 1 } = world
  let [atMs, contextTokens] = [startAtMs, 0]
  return Array.from({ length: random.integer(30, 90) }, (_, index) => {
    const isAfterBreak = random.chance(0.03)
    atMs += isAfterBreak ? random.integer(15, 40) * MINUTE_MS : random.integer(5, 60) * 1000
    const addedTokens = index === 0 ? 20_000 : Math.min(8000, Math.round(random.skewed(1500, 1)))
    const cached = isAfterBreak ? 0 : contextTokens
    contextTokens += addedTokens
    const tokens = { input: contextTokens - cached, cached, output: random.integer(50, 900) }
    const cachedUsd = (cached * PRICES.cached) / 1e6
    const freshUsd = (tokens.input * PRICES.input + tokens.output * PRICES.output) / 1e6
    const points = pointsPerUsd * (freshUsd + cacheWeight * cachedUsd)
    return { sessionId, atMs, tokens, usd: freshUsd + cachedUsd, cachedUsd, points }
  })
}

/** `calls` are this machine's, in order, each with the reading at the same place in `readings`. */
export function planHistory(world: PlanWorld): {
  calls: PlanCall[]
  readings: ReturnType<typeof meterCalls>
  write: (home: string) => void
} {
  const { seed, sessionCount = 16, sharedSessionShare = 0, steadyPointsPerHour = 0 } = world
  const random = new Random('plan', seed)
  const { startAtMs = Date.UTC(2026, 4, 4) } = world
  const calls: PlanCall[] = []
  const unseen: MeteredCall[] = []
  for (let index = 0; index < sessionCount; index++) {
    const openAtMs = (calls.at(-1)?.atMs ?? startAtMs) + random.integer(20, 240) * MINUTE_MS
    const own = playSession(random, random.uuid(), openAtMs, world)
    const pace = random.chance(sharedSessionShare) ? 3 * random.fraction() : 0
    calls.push(...own)
    unseen.push(
      ...own.map(({ atMs, points }) => ({ sessionId: null, atMs: atMs - 1, points: pace * points })),
    )
  }
  for (let atMs = startAtMs; steadyPointsPerHour > 0 && atMs < (calls.at(-1)?.atMs ?? 0); atMs += MINUTE_MS)
    unseen.push({ sessionId: null, atMs, points: (steadyPointsPerHour * MINUTE_MS) / HOUR_MS })
  const readings = meterCalls([...calls, ...unseen], 300)
  const steps = readings.map(({ sessionId, atMs, usedPercent, resetsAtMs }, index) => ({
    sessionId,
    atMs,
    tokens: calls[index]?.tokens,
    windows: [[300, usedPercent, resetsAtMs] satisfies Window],
  }))
  const write = (home: string): void => {
    for (const id of new Set(steps.map(({ sessionId }) => sessionId)))
      planRollout(
        id,
        steps.filter(({ sessionId }) => sessionId === id),
      ).write(home)
  }
  return { calls, readings, write }
}
