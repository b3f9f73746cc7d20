import { CONTEXT_SOURCES } from '@tidemark/contract/pages/enums'
import { type Lane, type LaneItem, MAIN_LANE, type Session } from '../sessions/index.ts'
import { readsOf, sendBySource, sendLoads } from '../window/index.ts'
import { buildCarryTable, type CarryTable, type Entry } from './carry-table.ts'
import { WASTE_KINDS, type WasteKind } from './case.ts'
import { type Example, worstExample } from './examples.ts'
import { findCases, type LaneEvidence } from './find-cases.ts'
import { listPieces, listUsed, type Standing } from './standing.ts'

export type WindowAnswer = {
  carryTable: CarryTable
  examples: Partial<Record<WasteKind, Example>>
  /** The standing config is null unless the session made its main lane's first request itself. */
  standing: Standing | null
  /** The skills and servers that it used, which a session with no `standing` can have too. */
  used: string[]
}

function gatherEvidence(session: Session, lane: Lane, commits: ReadonlySet<LaneItem>): LaneEvidence {
  const { fileUses, attribution, reacquired } = readsOf(session, lane)
  const billed = new Set([...reacquired.values()].flat().map(({ result }) => result))
  return { lane, cwd: session.metadata.cwd, commits, fileUses, billed, attribution }
}

function sourceEntries({ lane, attribution }: LaneEvidence): Entry[] {
  const sent = sendBySource(attribution)
  const baseline = { source: 'standing', tokens: attribution.baselineTokens[0] ?? 0, requestIndex: 0 }
  const entries = CONTEXT_SOURCES.map(
    (account): Entry => ({
      account,
      sentTokens: sent[account],
      loads: [baseline, ...attribution.holdings].filter(({ source }) => source === account),
    }),
  )
  if (lane.lane !== MAIN_LANE) return entries
  return [...entries, { account: 'one-token', sentTokens: lane.requests.map(() => 1), loads: [] }]
}

/** Why a session's contexts were as large as they were. `commits` are those of `judgeSession` for the same session. */
export function explainWindow(session: Session, commits: readonly { item: LaneItem }[]): WindowAnswer {
  const commitCalls = new Set(commits.map(({ item }) => item))
  const evidences = session.lanes.map((lane) => gatherEvidence(session, lane, commitCalls))
  const examples: WindowAnswer['examples'] = {}
  const lanes = evidences.map((evidence) => {
    const { lane, attribution, fileUses } = evidence
    const cases = findCases(evidence)
    const entries = sourceEntries(evidence)
    for (const kind of WASTE_KINDS) {
      entries.push({ account: kind, sentTokens: sendLoads(attribution, cases[kind]), loads: cases[kind] })
      const example = worstExample(lane, attribution, cases[kind])
      if (example && example.sentTokens > (examples[kind]?.sentTokens ?? 0)) examples[kind] = example
    }
    const readRequestIndexes = fileUses.flatMap((use) =>
      use.kind === 'read' && use.resultShare > 0 ? use.result.requestsBefore : [],
    )
    return { requests: lane.requests, entries, readRequestIndexes }
  })

  const main = evidences.find(
    ({ lane }) => lane.lane === MAIN_LANE && lane.requests[0]?.isInherited === false,
  )
  const standing = main
    ? { tokens: Math.round(main.attribution.baselineTokens[0] ?? 0), pieces: listPieces(main.lane) }
    : null
  const used = listUsed(
    session,
    evidences.flatMap(({ fileUses }) => fileUses),
  )
  return { carryTable: buildCarryTable(lanes), examples, standing, used }
}
