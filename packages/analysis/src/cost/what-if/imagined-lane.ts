/** The model of a growing context that both the live choice and the replay use. */
import { SUMMARY_PROMPT_TOKENS } from '../round-bill.ts'
import type { RoundHabits } from './habits.ts'
import { callUsd, type Tariff } from './tariff.ts'

/** A round that would free less than this is not run, or a low threshold would compact at every request. */
const MIN_FREED_TOKENS = 20_000

function sizeAfterRound(baselineTokens: number, habits: RoundHabits): number {
  return baselineTokens + habits.retainedTokens + habits.rereadTokens
}

/** The lowest threshold that leaves room to work. A real client set below it would compact again and again. */
export function thresholdFloor(baselineTokens: number, habits: RoundHabits): number {
  return sizeAfterRound(baselineTokens, habits) + MIN_FREED_TOKENS
}

/** A context that grows, is sent and is compacted, with a running total of what that costs. */
export class ImaginedLane {
  contextTokens = 0
  cachedTokens = 0
  costUsd = 0
  sentTokens = 0
  roundCount = 0
  private readonly habits: RoundHabits
  private readonly baselineTokens: number
  private readonly floorTokens: number
  /** A shrink stops here: what it cleared may be something that an imagined round has already dropped. */
  private leastTokens: number

  constructor(baselineTokens: number, habits: RoundHabits) {
    this.habits = habits
    this.baselineTokens = baselineTokens
    this.floorTokens = thresholdFloor(baselineTokens, habits)
    this.leastTokens = baselineTokens
  }

  grow(tokens: number): void {
    this.contextTokens = Math.max(this.leastTokens, this.contextTokens + tokens)
  }

  hasReached(thresholdTokens: number): boolean {
    return this.contextTokens >= Math.max(thresholdTokens, this.floorTokens)
  }

  send(tariff: Tariff, promptTokens = 0, outputTokens = 0): void {
    const sentTokens = this.contextTokens + promptTokens
    this.costUsd += callUsd(tariff, sentTokens, Math.min(this.cachedTokens, this.contextTokens), outputTokens)
    this.sentTokens += sentTokens + outputTokens
    this.cachedTokens = this.contextTokens
  }

  /** Replaces the history, so that only the shared prefix stays cached. */
  restart(contextTokens: number): void {
    this.contextTokens = contextTokens
    this.cachedTokens = Math.min(this.habits.prefixTokens, this.baselineTokens)
  }

  compact(tariff: Tariff): void {
    this.send(tariff, SUMMARY_PROMPT_TOKENS, this.habits.summaryTokens)
    this.leastTokens = sizeAfterRound(this.baselineTokens, this.habits)
    this.restart(this.leastTokens)
    this.roundCount++
  }
}
