import { shortAdvice } from '@tidemark/advisor/messages'
import { escapeControls } from '@tidemark/contract/words/controls'
import { formatShare, formatTokens, UNKNOWN } from '@tidemark/contract/words/format'
import { loadClient } from '../agents/load-client.ts'
import { isForgotten } from '../upkeep/forget.ts'
import { consult } from './consult.ts'
import { notePlanLeft } from './plan-left.ts'
import { catchUp, openSession, saveState } from './session.ts'

function describeContext(contextTokens: number | null, ceilingTokens: number | null): string {
  if (ceilingTokens === null) return `context ${formatTokens(contextTokens)}`
  const share = contextTokens === null ? '' : ` (${formatShare(contextTokens / ceilingTokens)})`
  return `context ${formatTokens(contextTokens)} of ~${formatTokens(ceilingTokens)}${share}`
}

function describeCache(coldAtMs: number | null): string {
  if (coldAtMs === null) return `cache ${UNKNOWN}`
  const minutes = Math.ceil((coldAtMs - Date.now()) / 60_000)
  return minutes > 0 ? `cache cold in ${minutes}m` : 'cache cold'
}

export async function writeStatusLine(agent: string, input: string, dataDir: string): Promise<string> {
  const call = (await loadClient(agent)).readStatusCall?.(input)
  if (!call) return ''
  const followed = catchUp(await openSession(dataDir, call.session))
  const mayKeep = !isForgotten(dataDir, call.session)
  // Without the hook, nothing else would save the place in the transcript.
  if (mayKeep) saveState(followed)
  const decision = consult(followed, 'look')
  const { contextTokens, ceilingTokens, roundCount, coldAtMs } = decision.measures
  // Until a request follows a round, some clients still send the usage from before it.
  const isJustCompacted = roundCount > 0 && contextTokens === null
  const parts = [
    describeContext(isJustCompacted ? null : (call.contextTokens ?? contextTokens), ceilingTokens),
    `${roundCount} ${roundCount === 1 ? 'compaction' : 'compactions'}`,
    describeCache(isJustCompacted ? null : (call.coldAtMs ?? coldAtMs)),
    notePlanLeft(followed, call.planReadings, mayKeep),
    shortAdvice(decision),
  ]
  return escapeControls(parts.filter(Boolean).join(' · '))
}
