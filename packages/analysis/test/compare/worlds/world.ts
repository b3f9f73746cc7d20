import { SESSION_TYPES } from '@tidemark/contract/pages/enums'
import { type CallStep, type TraceStep, traceSteps } from '../../../src/compare/calls/steps.ts'
import type { CallTrace } from '../../../src/compare/calls/trace.ts'
import { createRandom, type Random } from './random.ts'

/** Ways in which sessions vary although neither rounds nor context do any harm. */
export const NULL_WORLDS = {
  /** Harder sessions are longer, heavier and more error-prone, so they compact more. */
  mixed: {},
  files300: { fileCount: 300 },
  files1000: { fileCount: 1000 },
  /** Spells of reading alternate with spells of failing. */
  burst: { hasBursts: true },
  /** Shell calls, which fail most, grow more common as a session goes on. */
  drift: { hasDrift: true },
  /** People stop, or compact by hand, just after a commit. */
  habit: { hasHabit: true },
} satisfies Record<string, World>

export type World = {
  fileCount?: number
  hasBursts?: boolean
  hasDrift?: boolean
  hasHabit?: boolean
  /** Planted in the 20 calls after a round. */
  afterRound?: { errorFactor?: number; rereadShare?: number; hasNoCommits?: boolean; isManualOnly?: boolean }
  /** Planted from 100,000 tokens of context. */
  pastKnee?: { errorFactor?: number; repeatShare?: number }
}

export type SimulatedSession = {
  trace: CallTrace
  /** Per call, how much the planted effect added to the chance of an error. */
  plantedErrors: number[]
}

export const PLANTED_KNEE_TOKENS = 100_000
const PLANTED_CALLS = 20

export function simulateWorld(world: World, sessionCount: number, seed: number): SimulatedSession[] {
  const random = createRandom(seed)
  return Array.from({ length: sessionCount }, () => simulateSession(world, random))
}

function simulateSession(world: World, random: Random): SimulatedSession {
  const difficulty = random.normal()
  const callCount = Math.min(600, Math.ceil(36 * Math.exp(0.6 * difficulty + random.normal())))
  const heaviness = Math.exp(0.2 * difficulty + 0.3 * random.normal())
  const readChance = Math.min(0.7, 0.22 * Math.exp(0.3 * difficulty))
  const pick = <T>(values: readonly T[]): T | undefined =>
    values[Math.floor(random.uniform() * values.length)]

  const steps: TraceStep[] = []
  const plantedErrors: number[] = []
  const readPaths: string[] = []
  let contextTokens = 35_000
  let roundNumber = 0
  let plantedUntil = 0
  let isReadingSpell = random.chance(0.5)

  for (let call = 0; call < callCount; call++) {
    if (random.chance(0.05)) isReadingSpell = !isReadingSpell
    const readFactor = world.hasBursts ? (isReadingSpell ? 1.6 : 0.4) : 1
    const afterRound = call < plantedUntil ? world.afterRound : undefined
    const pastKnee = contextTokens >= PLANTED_KNEE_TOKENS ? world.pastKnee : undefined

    let tool: CallStep['tool'] = 'read'
    let path = random.chance(afterRound?.rereadShare ?? 0) ? pick(readPaths) : undefined
    if (path === undefined && random.chance(readChance * readFactor)) {
      path = random.chance(pastKnee?.repeatShare ?? 0) ? readPaths.at(-1) : undefined
      path ??= String(Math.floor(random.uniform() * (world.fileCount ?? 100)))
    } else if (path === undefined) {
      tool = random.chance(world.hasDrift ? 0.2 + 0.6 * Math.min(1, call / 150) : 0.5) ? 'shell' : 'edit'
    }

    const usualErrorChance =
      (tool === 'shell' ? 0.08 : 0.02) * Math.exp(0.5 * difficulty) * (call < 10 ? 2 : 1) * (2 - readFactor)
    const errorChance = Math.min(
      1,
      usualErrorChance * (afterRound?.errorFactor ?? pastKnee?.errorFactor ?? 1),
    )
    const status = random.chance(errorChance) ? 'error' : 'ok'
    const isCommit = tool === 'shell' && status === 'ok' && !afterRound?.hasNoCommits && random.chance(0.04)
    steps.push({
      type: 'call',
      tool,
      status,
      contextTokens,
      path: path ?? null,
      extent: null,
      isCommit,
      isInherited: false,
    })
    plantedErrors.push(errorChance - Math.min(1, usualErrorChance))
    if (path !== undefined && status === 'ok') readPaths.push(path)
    contextTokens -= Math.round(Math.log(random.uniform()) * heaviness * (tool === 'read' ? 2400 : 600))

    const isHabitMoment = isCommit && world.hasHabit === true
    if (isHabitMoment && random.chance(0.3)) break
    const isManual = isHabitMoment && contextTokens > 90_000 && random.chance(0.5)
    if (!isManual && contextTokens < 160_000) continue
    steps.push({
      type: 'round',
      roundNumber: ++roundNumber,
      trigger: isManual ? 'manual' : 'auto',
      contextBeforeTokens: contextTokens,
      isAtPause: isManual || random.chance(0.2),
      isInherited: false,
    })
    contextTokens = 50_000
    plantedUntil = isManual || !world.afterRound?.isManualOnly ? call + 1 + PLANTED_CALLS : 0
  }
  return { trace: traceSteps(steps, pick(SESSION_TYPES) ?? 'building'), plantedErrors }
}
