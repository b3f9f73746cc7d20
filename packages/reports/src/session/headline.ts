import { sumOf } from '@tidemark/analysis/lists'
import type { Money } from '@tidemark/contract/pages/common'
import type { LaneView, RoundCheck } from '@tidemark/contract/pages/session'
import { countOf, formatMoney, formatTokens, shownUsd } from '@tidemark/contract/words/format'
import { formatTimes } from '@tidemark/contract/words/session'
import type { StoredSession } from '@tidemark/store/queries'
import { explainGap } from '@tidemark/transcripts'

function describeUnread(checks: RoundCheck[], words: string): string {
  const listed = checks.filter(({ isByKeptList }) => isByKeptList).map(({ messages }) => messages)
  if (listed.some(({ unknownCount }) => unknownCount > 0)) return `Some of ${words} did not stay as written.`
  const isAllKept = listed.length === checks.length && listed.some(({ count }) => count > 0)
  return isAllKept ? `All of ${words} stayed; what else did is unknown.` : 'What was dropped is unknown.'
}

/** It gives no sum of messages, since two summaries can each drop a part of the same one. */
function describeHarm({ lane, rounds }: LaneView, isYours: boolean): string | null {
  const own = rounds.filter(({ isInherited }) => !isInherited)
  const checks = own.flatMap(({ check }) => check ?? [])
  if (checks.length < own.length) return null
  const readable = checks.filter(({ isReadable }) => isReadable)
  const words = lane === 'main' ? `${isYours ? 'your' : 'the user’s'} words` : 'its instructions'
  if (readable.length === 0) return describeUnread(checks, words)
  const failedCount = sumOf(readable, ({ failedAgainCount }) => failedAgainCount)
  const failures = failedCount > 0 && `${countOf(failedCount, 'failure')} came back`
  if (readable.some(({ messages }) => messages.missingCount > 0))
    return `Some of ${words} were dropped${failures ? `, and ${failures}` : ''}.`
  if (failures) return `Afterwards ${failures}.`
  const isAllChecked =
    readable.length === own.length && readable.every(({ messages }) => messages.unknownCount === 0)
  const hasMessages = readable.some(({ messages }) => messages.count > 0)
  return isAllChecked && hasMessages ? `A check of ${words} found none missing.` : null
}

/** `bill` is of the session's own rounds, its subagents' included. */
export function writeHeadline(
  lane: LaneView | undefined,
  stored: StoredSession,
  bill: Money,
  isYours = true,
): string {
  const { agent, peakContextTokens, requestCount, roundCount, hidesRounds } = stored
  if (peakContextTokens === null && requestCount > 0)
    return explainGap(agent, 'usage') ?? 'The transcript does not record the size of the context.'
  if (!lane || peakContextTokens === null) return 'This session has made no request.'
  const peak = `peaked at ${formatTokens(peakContextTokens)} tokens`
  const ownCount = lane.rounds.filter(({ isInherited }) => !isInherited).length
  const isFork = ownCount < lane.rounds.length
  if (ownCount === 0) {
    if (isFork) return `Forked from a compacted session; the context ${peak}.`
    if (hidesRounds) return `The context ${peak}; this client does not record compactions.`
    if (roundCount > 0)
      return `Only subagents were compacted, ${formatTimes(roundCount)}; the conversation ${peak}.`
    return `Never compacted: the context ${peak} over ${countOf(lane.contextTokens.length, 'request')}.`
  }
  const opening = [
    `Compacted ${formatTimes(ownCount)}`,
    isFork && ' since the fork',
    roundCount > ownCount && `, and subagents ${formatTimes(roundCount - ownCount)}`,
    shownUsd(bill) !== null && `, for ${bill.isPartial ? 'at least ' : ''}${formatMoney(bill)}`,
  ]
  return [`${opening.filter(Boolean).join('')}.`, describeHarm(lane, isYours)].filter(Boolean).join(' ')
}
