/** Simulated histories with known truth. `npm run bench -- helped` sets their spread beside that of real ones. */
import type { CostedSession } from '../../../src/compare/index.ts'
import type { Random } from '../worlds/random.ts'

export type Truth = {
  /** The rest apply only after the change. */
  sideCount?: number
  /** A share of cost that is saved in every session, or only in the longest fifth. */
  saving?: number
  savingInLongest?: number
  lengthFactor?: number
  outputFactor?: number
  roundFactor?: number
  /** The cheap model and the cheap project become the usual ones. */
  shiftsMix?: boolean
}

const MODEL_FACTORS = [1, 0.6, 0.4]
const [MEDIAN_REQUESTS, LENGTH_SPREAD, SESSIONS_PER_DAY] = [70, 1.2, 3]
/** Four fifths of a normal distribution lie below this. */
const LONGEST_FIFTH = 0.84

export function simulateHistory(random: Random, truth: Truth): CostedSession[] {
  const { sideCount = 60 } = truth
  const projectLevels = Array.from({ length: 6 }, () => 0.25 * random.normal()).sort((a, b) => b - a)
  const sessions: CostedSession[] = []
  let [day, dayLevel] = [0, 0]
  for (let index = 0; index < 2 * sideCount; index++) {
    const isAfter = index >= sideCount
    const now: Truth = isAfter ? truth : {}
    // A day's work resembles that of the day before.
    if (random.chance(1 / SESSIONS_PER_DAY))
      [day, dayLevel] = [day + 1, 0.4 * dayLevel + 0.1 * random.normal()]
    const pick = (count: number) => Math.floor(count * random.uniform() ** (now.shiftsMix ? 0.7 : 2.5))
    const [model, project] = [pick(MODEL_FACTORS.length), pick(projectLevels.length)]
    const size = random.normal()
    const length = Math.ceil(MEDIAN_REQUESTS * Math.exp(LENGTH_SPREAD * size) * (now.lengthFactor ?? 1))
    const mainShare = random.chance(0.3) ? 0.3 + 0.7 * random.uniform() : 1
    const output = Math.exp(0.6 * random.normal()) * (now.outputFactor ?? 1)
    // Short sessions vary more, and one in ten is far out.
    const noise = random.normal() * (0.14 + 0.4 / Math.sqrt(length)) * (random.chance(0.1) ? 2.5 : 1)
    const level = (projectLevels[project] ?? 0) + dayLevel + noise + 0.5 * mainShare
    const saving = now.saving ?? (size > LONGEST_FIFTH ? (now.savingInLongest ?? 0) : 0)
    const usdPerRequest =
      0.02 * (MODEL_FACTORS[model] ?? 1) * length ** 0.17 * output ** 0.45 * Math.exp(level)
    const requestCount = Math.round(length / mainShare)
    sessions.push({
      isAfter,
      day,
      model: `model ${model}`,
      project: `project ${project}`,
      costUsd: usdPerRequest * requestCount * (1 - saving),
      requestCount,
      mainRequestCount: length,
      outputTokens: 400 * output * requestCount,
      roundCount: Math.floor((length / 170) * Math.exp(0.5 * random.normal()) * (now.roundFactor ?? 1)),
    })
  }
  return sessions
}
