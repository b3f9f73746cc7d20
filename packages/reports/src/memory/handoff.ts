import {
  findHandoffItem,
  readHistory,
  wholeConversation,
  writeCompactLine,
  writeHandoff,
} from '@tidemark/analysis/memory'
import type { Session } from '@tidemark/analysis/sessions'
import { readRules } from '@tidemark/config/pins/files'
import type { SessionParams } from '@tidemark/contract/pages/common'
import type { Handoff } from '@tidemark/contract/pages/session'
import { DEFAULT_BUDGET_TOKENS, estimateHandoffTokens } from '@tidemark/contract/words/handoff-budget'
import { findSession, loadFamily } from '@tidemark/store/sightings'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { BadQuery, NotFound } from '../errors.ts'
import { noSuchSession, openText } from '../open-session.ts'

/** `uncommittedPaths` is what git says, where the caller could ask it. */
export type HandoffQuery = SessionParams & { budgetTokens?: number; uncommittedPaths?: string[] | null }

/** The session, its forks, the sessions whose handoffs they began with, and so on. */
function loadRelatives({ store }: Context, { agent, sessionId }: SessionParams): Session[] {
  const sessions = new Map<string, Session>()
  const wanted = new Set([sessionId])
  for (const id of wanted) {
    const ref = sessions.has(id) ? undefined : findSession(store, agent, id)
    for (const { session } of ref ? loadFamily(store, ref, { hasItems: true }) : []) {
      sessions.set(session.sessionId, session)
      wanted.add(findHandoffItem(session)?.sessionId ?? id)
    }
  }
  return [...sessions.values()]
}

/** From stored rows alone, so it also works once the transcript is gone. */
export function viewHandoff(context: Context, query: HandoffQuery): Handoff {
  const { agent, sessionId, budgetTokens = DEFAULT_BUDGET_TOKENS, uncommittedPaths = null } = query
  openText(context, query, { hasItems: false })
  const relatives = loadRelatives(context, query)
  const session = relatives.find((each) => each.sessionId === sessionId)
  if (!session) throw noSuchSession(sessionId)
  const lane = wholeConversation(session, relatives)
  if (!lane) throw new NotFound('This session holds no conversation to hand off.')
  const { cwd, gitBranch } = session.metadata
  const pins = readRules(context.dataDir, cwd)
  const markdown = writeHandoff(
    {
      sessionId,
      history: readHistory(lane, cwd, context.userCommands),
      pins,
      checkout: { gitBranch, uncommittedPaths },
      wholeIn: "the session's transcript",
      fullerPath: null,
      agentPart: null,
      splitSummary: (summary) => readerFor(agent).splitSummary(summary),
    },
    { size: budgetTokens, measure: estimateHandoffTokens },
  )
  const tokens = estimateHandoffTokens(markdown)
  if (tokens > budgetTokens)
    throw new BadQuery(
      `Pins are never cut, and with them the handoff takes at least ${tokens} tokens. Raise the budget.`,
    )
  return { sessionId, markdown, compactLine: writeCompactLine(pins, readerFor(agent).commands) }
}
