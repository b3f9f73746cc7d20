import { type Knowledge, knowLane } from '@tidemark/analysis/facts'
import { draftHandoff, findAtRisk, writeFocus } from '@tidemark/analysis/handoff'
import type { Session } from '@tidemark/analysis/sessions'
import type { Handoff, HandoffQuery } from '@tidemark/contract/handoff'
import { fitToBudget } from '@tidemark/contract/handoff-markdown'
import type { SessionParams } from '@tidemark/contract/session'
import type { Context } from '../context.ts'
import { NotFound } from '../errors.ts'
import { openSession } from '../session/open-session.ts'

function toHandoff({ sessionId, metadata }: Session, knowledge: Knowledge, budgetTokens: number): Handoff {
  const entries = fitToBudget(sessionId, draftHandoff(knowledge, metadata.gitBranch), budgetTokens)
  return {
    sessionId,
    entries: entries.map(({ section, text, isChosen }) => ({ section, text, isChosen })),
    compactLine: `/compact ${writeFocus(findAtRisk(knowledge))}`,
  }
}

/** From stored rows alone, so it also works once the transcript is gone. */
export function viewHandoff(context: Context, query: SessionParams & HandoffQuery): Handoff {
  const { session } = openSession(context, query)
  const [lane] = session.lanes
  if (!lane) throw new NotFound('This session holds no conversation to hand off.')
  return toHandoff(session, knowLane(lane, session.metadata.cwd, context.userCommands), query.budgetTokens)
}
