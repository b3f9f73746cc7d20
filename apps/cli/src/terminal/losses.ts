import type { Losses } from '@tidemark/contract/v1/commands'
import { countOf, formatEstimatedUsd } from '@tidemark/contract/words/format'
import {
  CONSEQUENCE_NAMES,
  describeKeptList,
  describeMessages,
  LOSSES_TITLE,
  nameLoss,
  WHAT_WAS_CHECKED,
} from '@tidemark/contract/words/memory'

type Round = Losses['rounds'][number]

const MAX_TEXT_CHARS = 2000

function oneLine(text: string): string {
  const line = text.replace(/\s+/g, ' ')
  return line.length > MAX_TEXT_CHARS
    ? `${line.slice(0, MAX_TEXT_CHARS).toWellFormed()}… (${line.length - MAX_TEXT_CHARS} more characters)`
    : line
}

function describeConsequences({ consequences }: Round): string[] {
  const rereadCount = consequences.filter(({ kind }) => kind === 'read-again').length
  return [
    ...consequences
      .filter(({ kind }) => kind !== 'read-again')
      .flatMap(({ kind, before, after, costUsd }) => [
        `  ${CONSEQUENCE_NAMES[kind].name}${costUsd === null ? '' : ` (${formatEstimatedUsd(costUsd)} at list price)`}`,
        `    Before: ${oneLine(before)}`,
        `    After:  ${oneLine(after)}`,
      ]),
    ...(rereadCount > 0
      ? [`  ${countOf(rereadCount, 'file was', 'files were')} re-read, but not to edit.`]
      : []),
  ]
}

function describeOutcome({ messages, unknown: { lostCount: reason } }: Round): string {
  if (messages === null) return `Unknown. ${reason}`
  return reason ? `${describeKeptList(messages)} The rest is unknown. ${reason}` : describeMessages(messages)
}

function describeRound(round: Round): string {
  const { lane, roundNumber, trigger, losses, moreLosses } = round
  const title = `Round ${roundNumber}${lane === 'main' ? '' : ` of subagent ${oneLine(lane)}`} (${trigger}).`
  const lines = [...losses, ...moreLosses].map(
    ({ kind, fate, text, at }) =>
      `  - ${nameLoss({ kind, fate })}${at ? `, ${at.slice(0, 16).replace('T', ' ')} UTC` : ''}: ${oneLine(text)}`,
  )
  return [`${title} ${describeOutcome(round)}`, ...lines, ...describeConsequences(round)].join('\n')
}

export function describeLosses({ sessionId, rounds }: Losses, preface?: string): string {
  if (rounds.length === 0)
    return `Session ${oneLine(sessionId)} has had no compaction of its own, so it has lost nothing to one.`
  const method = rounds.some(({ lostCount }) => lostCount !== null)
    ? `\nYour messages, working commands and open tasks were looked for. ${WHAT_WAS_CHECKED}`
    : ''
  return [
    `${LOSSES_TITLE} of session ${oneLine(sessionId)}, the latest first.${method}`,
    ...(preface ? [preface] : []),
    ...rounds.toReversed().map(describeRound),
  ].join('\n\n')
}
