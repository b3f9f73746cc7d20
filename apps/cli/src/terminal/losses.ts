import { countOf, formatCount, formatUsd } from '@tidemark/contract/format'
import type { Losses } from '@tidemark/contract/losses'
import {
  CONSEQUENCE_NAMES,
  describeUnjudged,
  HABITS,
  KIND_NAMES,
  NOTHING_LOST,
} from '@tidemark/contract/memory-words'

type Round = Losses['rounds'][number]

const MAX_TEXT_CHARS = 600

function oneLine(text: string): string {
  const line = text.replace(/\s+/g, ' ')
  return line.length > MAX_TEXT_CHARS ? `${line.slice(0, MAX_TEXT_CHARS).toWellFormed()}…` : line
}

function describeConsequences({ consequences }: Round): string[] {
  const rereadCount = consequences.filter(({ kind }) => kind === 'read-again').length
  return [
    ...consequences
      .filter(({ kind }) => kind !== 'read-again')
      .flatMap(({ kind, before, after, costUsd }) => [
        `  ${CONSEQUENCE_NAMES[kind].name}${costUsd === null ? '' : ` (~${formatUsd(costUsd)} at list price)`}`,
        `    Before: ${oneLine(before)}`,
        `    After:  ${oneLine(after)}`,
      ]),
    ...(rereadCount > 0 ? [`  ${countOf(rereadCount, 'file was', 'files were')} read again.`] : []),
  ]
}

function describeRound(round: Round): string {
  const { lane, roundNumber, trigger, factCount, keptCount, blurredCount, lostCount, losses, unknown } = round
  const title = `Round ${roundNumber}${lane === 'main' ? '' : ` of subagent ${oneLine(lane)}`} (${trigger}): ${countOf(factCount, 'fact')}`
  const unjudgedCount = factCount - (keptCount ?? 0) - (blurredCount ?? 0) - (lostCount ?? 0)
  const rest = unjudgedCount > 0 ? `, ${describeUnjudged(unjudgedCount)}` : ''
  const counts = `~${formatCount(keptCount)} kept, ~${formatCount(blurredCount)} blurred, ~${formatCount(lostCount)} lost`
  const lines = losses.flatMap(({ kind, text, fate, habit }) => [
    `  ${KIND_NAMES[kind][0]}, ${fate}${habit ? ` (next time: ${HABITS[habit].name.toLowerCase()})` : ''}`,
    `    ${oneLine(text)}`,
  ])
  const verdict = unknown.lostCount
    ? [`${title}, whose fate is unknown.`, `  ${unknown.lostCount}`]
    : [`${title}, ${counts}${rest}.`, ...(lines.length > 0 ? lines : [`  ${NOTHING_LOST}`])]
  return [...verdict, ...describeConsequences(round)].join('\n')
}

export function describeLosses({ sessionId, rounds }: Losses): string {
  if (rounds.length === 0)
    return `Session ${oneLine(sessionId)} has had no round of its own, so it has lost nothing to one.`
  return [
    `Session ${oneLine(sessionId)}. Fates are estimated by matching words.`,
    ...rounds.map(describeRound),
  ].join('\n\n')
}
