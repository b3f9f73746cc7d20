/** Inserts copies, with the figures behind the views. */
import type { Copy, RequestFigures, RoundFigures, SessionFigures, SessionName } from '../team.ts'
import type { Query } from './database.ts'

/** A copy, or a tombstone. */
export type Entry = Copy | (SessionName & { body: null })

/** A column's SQL type and value. */
type Cell = [type: string, value: string | number | boolean | null]
type Row = Record<string, Cell>

const MAX_LABEL_CHARACTERS = 250
const MAX_USD = 1e12
const LAST_MOMENT_MS = Date.UTC(9999, 0)

export const toLabel = (text: string): string =>
  text
    .slice(0, MAX_LABEL_CHARACTERS)
    .toWellFormed()
    .replace(/\p{Cc}/gu, '\uFFFD')

// A transcript can say anything. What the constraints would refuse is cut or unknown, so that it cannot stop every push.
const isWithin = (value: number | null, max: number): value is number =>
  value !== null && value >= 0 && value <= max
const text = (value: string | null): Cell => ['text', value]
const label = (value: string | null): Cell => text(value && toLabel(value))
const flag = (value: boolean): Cell => ['boolean', value]
const usd = (value: number | null): Cell => ['float8', isWithin(value, MAX_USD) ? value : null]
const amount = (value: number | null): Cell => [
  'bigint',
  isWithin(value, Number.MAX_SAFE_INTEGER) ? Math.round(value) : null,
]
const moment = (atMs: number | null): Cell => [
  'timestamptz',
  isWithin(atMs, LAST_MOMENT_MS) ? new Date(atMs).toISOString() : null,
]

const sessionRow = (session: SessionFigures): Row => ({
  started_at: moment(session.startedAtMs),
  ended_at: moment(session.endedAtMs),
  record_count: amount(session.recordCount),
  has_main_lane: flag(session.hasMainLane),
  is_automated: flag(session.isAutomated),
  repository: label(session.repository),
  branch: label(session.branch),
  outcome: label(session.outcome),
  peak_context_tokens: amount(session.peakContextTokens),
})

const requestRow = (request: RequestFigures): Row => ({
  key: text(request.key),
  at: moment(request.atMs),
  model: label(request.model),
  repository: label(request.repository),
  branch: label(request.branch),
  is_request: flag(request.isRequest),
  input_tokens: amount(request.inputTokens),
  output_tokens: amount(request.outputTokens),
  cache_read_tokens: amount(request.cacheReadTokens),
  cache_write_tokens: amount(request.cacheWriteTokens),
  cost_usd: usd(request.costUsd),
})

const roundRow = (round: RoundFigures): Row => ({
  key: text(round.key),
  lane: label(round.lane),
  round_number: amount(round.roundNumber),
  at: moment(round.atMs),
  trigger: label(round.trigger),
  model: label(round.model),
  context_before_tokens: amount(round.contextBeforeTokens),
  context_after_tokens: amount(round.contextAfterTokens),
  cost_usd: usd(round.costUsd),
  is_cost_estimated: flag(round.isCostEstimated),
  is_cost_partial: flag(round.isCostPartial),
})

const lastOfEachKey = <Keyed extends { key: string }>(rows: Keyed[]): Keyed[] => [
  ...new Map(rows.map((row) => [row.key, row])).values(),
]
const byOutput = (a: RequestFigures, b: RequestFigures): number =>
  (a.outputTokens ?? -1) - (b.outputTokens ?? -1)

/** Gives the entries the revisions that follow `lastRevision`, in order. */
export async function insertEntries(
  query: Query,
  machine: number,
  lastRevision: number,
  entries: Entry[],
): Promise<void> {
  /** One statement, with an array for each column. */
  async function insert(table: string, rowsOf: (entry: Entry) => Row[]): Promise<void> {
    const columns = new Map<string, { type: string; values: Cell[1][] }>()
    for (const [index, entry] of entries.entries())
      for (const row of rowsOf(entry)) {
        row.revision = amount(lastRevision + index + 1)
        for (const [name, [type, value]] of Object.entries(row)) {
          if (!columns.has(name)) columns.set(name, { type, values: [] })
          columns.get(name)?.values.push(value)
        }
      }
    if (columns.size === 0) return
    const arrays = Array.from(columns.values(), ({ type }, index) => `$${index + 2}::${type}[]`)
    await query(
      `insert into ${table} (machine, ${[...columns.keys()].join()}) select $1, * from unnest(${arrays.join()})`,
      [machine, ...Array.from(columns.values(), ({ values }) => values)],
    )
  }
  const nameOf = ({ agent, sessionId }: Entry): Row => ({ agent: text(agent), session_id: text(sessionId) })
  const insertFigures = (table: string, rowsOf: (copy: Copy) => Row[]): Promise<void> =>
    insert(table, (entry) => (entry.body === null ? [] : rowsOf(entry)))

  await insert('copies', (entry) => [{ ...nameOf(entry), body: text(entry.body) }])
  await insertFigures('session_figures', (copy) => [{ ...nameOf(copy), ...sessionRow(copy.session) }])
  await insertFigures('request_figures', (copy) =>
    lastOfEachKey(copy.requests.toSorted(byOutput)).map(requestRow),
  )
  await insertFigures('round_figures', (copy) => lastOfEachKey(copy.rounds).map(roundRow))
}
