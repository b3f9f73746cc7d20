import { setImmediate } from 'node:timers/promises'
import { ClaudeTranscript } from '../claude-code/transcript.ts'
import { type PlantedCall, sumTruths, type Truth } from '../truth.ts'
import { writeAdvice, writeInstall } from './hook-files.ts'
import { largeSession } from './large-session.ts'
import { writeDemoPlan } from './plan.ts'
import { smallSessions } from './small-sessions.ts'

/** `planFolder` is where the status line keeps its readings of the plan, and `advisorFolder` the hook its files. */
export type DemoOptions = {
  nowMs: number
  hasLargeSession?: boolean
  planFolder?: string
  advisorFolder?: string
}

/**
 * Writes six weeks of sessions that end at `nowMs`, the large one last, yielding to the event loop between them.
 * Only the timestamps depend on `nowMs`.
 */
export async function writeDemoHome(
  home: string,
  { nowMs, hasLargeSession = true, planFolder, advisorFolder }: DemoOptions,
): Promise<Truth> {
  const truths: Truth[] = []
  const calls: PlantedCall[][] = []
  for (const transcripts of smallSessions(nowMs)) {
    truths.push(ClaudeTranscript.truthOf(transcripts.map((transcript) => transcript.write(home))))
    calls.push(...transcripts.map((transcript) => transcript.calls))
    if (advisorFolder) for (const transcript of transcripts) writeAdvice(advisorFolder, transcript, nowMs)
    await setImmediate()
  }
  if (advisorFolder) writeInstall(advisorFolder, nowMs)
  if (hasLargeSession) {
    const large = largeSession(nowMs).write(home)
    truths.push(large.truth())
    calls.push(large.calls)
  }
  if (planFolder) writeDemoPlan(planFolder, calls.flat(), nowMs)
  return sumTruths(truths)
}
