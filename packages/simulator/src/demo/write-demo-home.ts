import { setImmediate } from 'node:timers/promises'
import { ClaudeTranscript } from '../claude-code/transcript.ts'
import { type PlantedCall, sumTruths, type Truth } from '../truth.ts'
import { largeSession } from './large-session.ts'
import { writeDemoPlan } from './plan.ts'
import { smallSessions } from './small-sessions.ts'

/** `planFolder` is where the status line keeps its readings of the plan. */
export type DemoOptions = { nowMs: number; hasLargeSession?: boolean; planFolder?: string }

/**
 * Writes six weeks of sessions that end at `nowMs`, the large one last, yielding to the event loop between them.
 * Only the timestamps depend on `nowMs`.
 */
export async function writeDemoHome(
  home: string,
  { nowMs, hasLargeSession = true, planFolder }: DemoOptions,
): Promise<Truth> {
  const truths: Truth[] = []
  const calls: PlantedCall[][] = []
  for (const transcripts of smallSessions(nowMs)) {
    truths.push(ClaudeTranscript.truthOf(transcripts.map((transcript) => transcript.write(home))))
    calls.push(...transcripts.map((transcript) => transcript.calls))
    await setImmediate()
  }
  if (hasLargeSession) {
    const large = largeSession(nowMs).write(home)
    truths.push(large.truth())
    calls.push(large.calls)
  }
  if (planFolder) writeDemoPlan(planFolder, calls.flat(), nowMs)
  return sumTruths(truths)
}
