/** What the model is handed after a round: the important facts that the summary dropped. */
import {
  judgeRounds,
  type Knowledge,
  leadingLossesOf,
  plain,
  shorten,
  type Verdict,
} from '@tidemark/analysis/facts'
import type { Round } from '@tidemark/analysis/sessions'
import { estimateHandoffTokens } from '@tidemark/contract/handoff-markdown'
import type { RoundEvent, TranscriptEvent } from '@tidemark/transcripts/events'

const BUDGET_TOKENS = 800
const MAX_FACT_CHARS = 400
const OPENING =
  'Tidemark found that the summary left these out. They are quotations from before it, oldest first:'
const SPEAKERS = { user: 'The user said', agent: 'You said', tool: 'From a tool call' }

/** What was handed back counts as a part of that round's summary, or it would not be missed when it is dropped again. */
export function withRestorations(events: TranscriptEvent[]): TranscriptEvent[] {
  let latest: RoundEvent | null = null
  return events.map((event) => {
    if (event.type === 'round' && event.summary !== null) return (latest = { ...event })
    if (latest && event.type === 'item' && event.kind === 'injected' && event.text.includes(OPENING))
      latest.summary += `\n${event.text}`
    return event
  })
}

/** The round that is under way. The client keeps the last reply, and what followed it, word for word. */
function comingRound({ lane, items }: Knowledge, summary: string): Round {
  const requestsBefore = lane.requests.length
  return {
    type: 'round',
    recordId: 'in hand',
    lane: lane.lane,
    isInherited: false,
    roundNumber: lane.rounds.length + 1,
    requestsBefore,
    atMs: null,
    trigger: 'unknown',
    reportedPreTokens: null,
    durationMs: null,
    segmentBytes: null,
    summary,
    summaryChars: summary.length,
    summaryBytes: null,
    focus: null,
    preservedRecordKeys: items
      .filter((item) => item.requestsBefore === requestsBefore)
      .map(({ recordKey }) => recordKey),
    before: lane.requests.at(-1) ?? null,
    after: null,
    summarisingCalls: [],
  }
}

/** Null when nothing important was dropped. */
export function writeRestoration(
  knowledge: Knowledge,
  summary: string,
  contextPath: string | null,
): string | null {
  const verdicts =
    judgeRounds(knowledge, [...knowledge.lane.rounds, comingRound(knowledge, summary)]).at(-1) ?? []
  const write = (losses: Verdict[]): string => {
    const lines = losses
      .toSorted((a, b) => knowledge.positionOf(a.lastSaid) - knowledge.positionOf(b.lastSaid))
      .map(({ fact }) => `- ${SPEAKERS[fact.source]}: “${shorten(plain(fact.text), MAX_FACT_CHARS)}”`)
    return [OPENING, ...lines, ...(contextPath === null ? [] : [`Fuller notes are in ${contextPath}`])].join(
      '\n',
    )
  }
  const chosen: Verdict[] = []
  for (const loss of leadingLossesOf(verdicts))
    if (estimateHandoffTokens(write([...chosen, loss])) <= BUDGET_TOKENS) chosen.push(loss)
  return chosen.length === 0 ? null : write(chosen)
}
