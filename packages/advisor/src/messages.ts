/** What the user reads. It is plain text, and none of it goes to the model. */
import type { AdvisorSettings } from '@tidemark/config/advisor/settings'
import { countOf, formatDuration, formatTokens } from '@tidemark/contract/words/format'
import type { Decision } from './decide.ts'
import { DEFER_MINUTES } from './log.ts'
import { isSwitchedOff } from './quiet.ts'
import * as words from './words.ts'

/** What the user types to compact, to start a fresh session, and to call the advisor. */
export type AgentCommands = { compact: string; clear: string; advisor: string }

export type MessageOptions = {
  style: AdvisorSettings['style']
  /** The saved context, if one was written. */
  contextPath?: string | null
  commands: AgentCommands
}

type Row = [label: string, text: string | null | undefined]

const LABEL_WIDTH = 10

function table(rows: Row[]): string[] {
  return rows.flatMap(([label, text]) => (text ? `  ${label.padEnd(LABEL_WIDTH)}${text}` : []))
}

function list(label: string, entries: string[]): Row[] {
  return entries.map((entry, index) => [index === 0 ? label : '', `- ${entry}`])
}

function figureRows({ measures, prices }: Decision): Row[] {
  const time = measures.sessionMs === null ? '' : `${formatDuration(measures.sessionMs)}, `
  return [
    ['Count', words.describeCount(measures)],
    ['Context', words.describeContext(measures)],
    ['Session', `${time}${countOf(measures.roundCount, 'compaction')} so far`],
    ['Activity', words.describeTotals(measures)],
    ['Price', prices && words.describePrices(prices)],
  ]
}

function coldHeadline({ measures, prices }: Decision): string {
  const side = (tokens: number | null, usd: number | undefined): string =>
    `~${formatTokens(tokens)} tokens${usd === undefined ? '' : ` (${words.estimatedUsd(usd)})`}`
  const [cold, fresh] = [
    side(measures.contextTokens, prices?.coldUsd),
    side(measures.baselineTokens, prices?.freshUsd),
  ]
  return `The cache has gone cold. The next prompt sends ${cold} at the full price, against ${fresh} in a fresh session.`
}

function headline(decision: Decision): string {
  const { advice } = decision
  if (advice?.kind === 'cold-cache') return coldHeadline(decision)
  const occasion = words.sentence(words.describeOccasion(advice ?? { kind: 'asked', boundary: null }))
  const priority = advice?.isHighPriority && advice.kind === 'pause' ? 'High priority. ' : ''
  return `${priority}${occasion} ${words.sentence(words.describeAction(decision))}`
}

/** Why now, and what it saves. */
function reasonLine(decision: Decision, contextPath?: string | null): string {
  const { advice, measures, cautions } = decision
  if (advice?.kind === 'cold-cache') return coldHeadline(decision)
  const { contextTokens, ceilingTokens } = measures
  const occasion = words.describeOccasion(advice ?? { kind: 'asked', boundary: null })
  const limit = ceilingTokens === null ? '' : ` of ~${formatTokens(ceilingTokens)}`
  const phrases = [
    contextTokens === null ? occasion : `${occasion}, at ${formatTokens(contextTokens)}${limit} tokens`,
    words.describeGain(decision),
    cautions[0] && `mind that ${cautions[0]}`,
    advice?.kind === 'asked' && contextPath && `the context is saved in ${contextPath}`,
  ]
  return phrases.flatMap((phrase) => (phrase ? words.sentence(phrase) : [])).join(' ')
}

export function adviceMessage(decision: Decision, options: MessageOptions): string {
  const { style, contextPath } = options
  const { compact, clear, advisor: command } = options.commands
  const { advice, action, measures, cautions } = decision
  const isCold = advice?.kind === 'cold-cache'
  const byFile = contextPath
    ? `${clear}, then: Continue from ${contextPath}`
    : `tidemark handoff, then ${clear}`
  // Having the agent write its part would send the whole cold context once more.
  const fresh = isCold || !command.startsWith('/') ? byFile : `${command} handoff, then ${clear}`
  if (style === 'short') {
    return [
      `Tidemark: ${words.sentence(isCold ? 'a fresh start costs less' : words.describeAction(decision))}`,
      reasonLine(decision, contextPath),
      `Run ${action === 'compact' ? compact : fresh}`,
    ].join('\n')
  }
  if (style === 'minimal') {
    const figures = isCold
      ? ''
      : ` Count ${measures.count} of ${measures.threshold}, context ${formatTokens(measures.contextTokens)}.`
    return `Tidemark: ${headline(decision)}${figures} Run ${action === 'compact' ? compact : fresh}`
  }
  const ways: Row[] = [
    ['Compact', isCold ? null : compact],
    ['Hand off', fresh],
  ]
  const reasons = isCold
    ? []
    : [...figureRows(decision), ...list('Why now', words.listWhyNow(decision)), ...list('Mind', cautions)]
  return [
    `Tidemark: ${headline(decision)}`,
    ...table([
      ...reasons,
      ['Saved', contextPath],
      ...(action === 'compact' ? ways : ways.reverse()),
      [
        'Not now',
        `${command} defer [MINUTES, ${DEFER_MINUTES} if left out] | defer boundary | dismiss | disable`,
      ],
    ]),
  ].join('\n')
}

/** This and the two functions below take a decision made at `look`. */
export function recommendationMessage(decision: Decision): string {
  const isDue = words.urgencyOf(decision) === 'now'
  const reasons = isDue
    ? [...list('Why now', words.listWhyNow(decision)), ...list('Mind', decision.cautions)]
    : list(
        'Also',
        decision.quiet.slice(1).map((quiet) => words.describeQuiet(quiet, decision)),
      )
  return [words.recommend(decision), ...table([...reasons, ...figureRows(decision)])].join('\n')
}

export function statusMessage(decision: Decision): string {
  const { measures, quiet } = decision
  const gap = Math.round((measures.threshold - measures.count) * 10) / 10
  const rows: Row[] = [
    ...figureRows(decision),
    [
      'To go',
      measures.threshold < 0 ? null : gap > 0 ? `${gap} to the threshold` : 'the threshold is reached',
    ],
    ['Pauses', `${countOf(measures.boundaryCount, 'boundary', 'boundaries')} crossed`],
    [
      'Errors',
      `${measures.recentCalls.failedCount} in the last ${countOf(measures.recentCalls.count, 'call')}`,
    ],
    ...list(
      'Quiet',
      quiet.map((each) => words.describeQuiet(each, decision)),
    ),
  ]
  return [words.recommend(decision), ...table(rows)].join('\n')
}

/** A few words, for the status line. */
export function shortAdvice(decision: Decision): string {
  const { isNearOverflow, quiet } = decision
  if (quiet.some(isSwitchedOff)) return 'advisor off'
  if (quiet.some(({ reason }) => reason === 'deferred') && !isNearOverflow) return 'deferred'
  const busy = quiet.find(({ reason }) => reason === 'debugging' || reason === 'implementing')
  return `${words.describeVerdict(decision)}${busy && !isNearOverflow ? ` (${busy.reason})` : ''}`
}
