import { groupBy } from '@tidemark/analysis/lists'
import type { Lane, LaneItem, Round } from '@tidemark/analysis/sessions'
import type { SessionParams } from '@tidemark/contract/pages/common'
import type { RecordQuery, RoundSummary } from '@tidemark/contract/pages/session'
import { readerFor } from '@tidemark/transcripts'
import type { StandingPart } from '@tidemark/transcripts/events'
import type { Context } from '../context.ts'
import { findRound, openText } from '../open-session.ts'

type Reattached = NonNullable<RoundSummary['reattached']>[number]

const STANDING_NAMES: Record<StandingPart, string> = {
  'system-prompt': 'System prompt',
  tools: 'Tool list',
  instructions: 'Instruction files',
  skills: 'Skill list',
  mcp: 'MCP servers',
  agents: 'Subagent list',
}

function toReattached({ kind, path, name, chars }: LaneItem): Reattached[] {
  if (kind === 'file' || kind === 'file-reference') return [{ kind, name: path ?? 'unnamed file', chars }]
  if (kind === 'standing') return [{ kind: 'other', name: STANDING_NAMES[name as StandingPart], chars }]
  return kind === 'injected' && name !== null ? [{ kind: 'other', name, chars }] : []
}

function foldByName(pieces: Reattached[]): Reattached[] {
  return [...groupBy(pieces, ({ kind, name }) => `${kind} ${name}`).values()].map((same) =>
    same.reduce((sum, piece) => ({ ...sum, chars: sum.chars + piece.chars })),
  )
}

/** What the client put back: between the round and whatever the user or the model did next. */
function findReattached({ entries }: Lane, round: Round): Reattached[] {
  const following = entries.slice(entries.indexOf(round) + 1)
  const end = following.findIndex(
    (entry) =>
      entry.type === 'round' || entry.kind === 'prompt' || entry.requestsBefore > round.requestsBefore,
  )
  return following
    .slice(0, end === -1 ? undefined : end)
    .flatMap((entry) => (entry.type === 'item' ? toReattached(entry) : []))
}

export function viewSummary(context: Context, query: SessionParams & RecordQuery): RoundSummary {
  const loaded = openText(context, query)
  const { lane, round } = findRound(loaded, query.recordId)
  const reader = readerFor(loaded.agent)
  const reattached = foldByName(findReattached(lane, round))
  const { clientVersion } = loaded.session.metadata
  return {
    sections: round.summary === null ? null : reader.splitSummary(round.summary),
    reattached: reattached.length > 0 || reader.recordsReattachments(clientVersion) ? reattached : null,
    preservedRecordCount: round.preservedRecordKeys?.length ?? null,
  }
}
