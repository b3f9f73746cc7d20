/**
 * Merging a rewritten file with what was read from it before. A reader takes some things from the records around the
 * one that it reads. The file may have lost those, so for such things the earlier reading is believed.
 */
import { interleave } from './interleave.ts'
import { alignItems, itemKey } from './item-keys.ts'
import { foldRoundLinks, type KeyedRound, keepLinks, linkRound } from './keys.ts'
import type { Item, RequestSighting, TranscriptRows } from './rows.ts'
import { foldByKey, largerOf, mergeCopies, mergeRounds, mergeWithinFile } from './sightings.ts'

type Row = RequestSighting | KeyedRound | Item

/** A newer reader is believed over an older one, as long as it had the same records to read. */
type Trust = { hasLostRows: boolean; believesEarlier: boolean }

function keyOf(row: Row): string | number {
  if ('recordKey' in row) return row.ownKey === undefined ? itemKey(row) : `${row.ownKey} ${itemKey(row)}`
  if ('recordId' in row) return `round ${row.recordId}`
  return `request ${row.requestKey} ${row.isKeyReusable ? row.contextTokens : ''}`
}

function inOrder(...lists: Row[][]): Row[] {
  return lists.flat().sort((a, b) => a.seq - b.seq)
}

/** One row for each key. What amends a round has no fixed place in the file. */
function wholeRounds({ rounds }: TranscriptRows): Map<string, KeyedRound> {
  return foldByKey(
    foldRoundLinks(rounds),
    ({ recordId }) => recordId,
    (first, later) => ({ ...first, ...mergeWithinFile(first, later) }),
  )
}

function requestMerger(
  earlier: RequestSighting[],
  current: RequestSighting[],
  { hasLostRows, believesEarlier }: Trust,
): (row: RequestSighting) => RequestSighting {
  const byKey = foldByKey(earlier, (row) => String(keyOf(row)), mergeCopies)
  const isComplete = ({ isOutputFinal, contextTokens, metering }: RequestSighting): boolean =>
    isOutputFinal && contextTokens !== null && metering !== 'context-only'
  const complete = new Set(current.filter(isComplete).map(keyOf))
  const isRevised = ({ metering }: RequestSighting): boolean => metering === 'revised'
  const lostRevisions = new Map(earlier.filter(isRevised).map((row) => [row.requestKey, row]))
  for (const { requestKey } of current.filter(isRevised)) lostRevisions.delete(requestKey)
  return (row) => {
    const before = row.isGone ? undefined : byKey.get(String(keyOf(row)))
    if (!before) return row
    const { usage, contextTokens, metering } = lostRevisions.get(row.requestKey) ?? row
    const revised = { ...row, usage, contextTokens, metering }
    // A file cut in mid-reply must not lower what was already counted.
    const fullest = complete.has(keyOf(row)) ? revised : mergeCopies(revised, before)
    if (!believesEarlier) return fullest
    return {
      ...fullest,
      atMs: before.atMs ?? row.atMs,
      lane: hasLostRows ? before.lane : row.lane,
      purpose: hasLostRows ? before.purpose : fullest.purpose,
      model: before.model ?? row.model,
      lateByItemCount: before.lateByItemCount,
      ...(before.cwd && { cwd: before.cwd, gitBranch: before.gitBranch }),
    }
  }
}

function mergeRound(row: KeyedRound, earlier: KeyedRound | undefined, trust: Trust): KeyedRound {
  if (!earlier) return row
  const { summary, summaryChars, summaryBytes, focus } =
    row.summary === null ? mergeRounds(row, earlier) : row
  return {
    ...(trust.believesEarlier ? mergeRounds(earlier, row) : mergeRounds(row, earlier)),
    locator: row.locator,
    isGone: row.isGone,
    otherKeys: row.otherKeys,
    summary,
    summaryChars,
    summaryBytes,
    focus: focus ?? earlier.focus,
    // A segment shrinks with its lost records, and takes in the one before it if that round is lost.
    segmentBytes: trust.hasLostRows
      ? (earlier.segmentBytes ?? row.segmentBytes)
      : largerOf(row.segmentBytes, earlier.segmentBytes),
  }
}

/** What is kept of a result depends on its call, which may be lost. */
function mergeItem(item: Item, earlier: Item | undefined): Item {
  if (item.contentHash === null || item.contentHash !== earlier?.contentHash) return item
  return { ...earlier, locator: item.locator, isGone: item.isGone }
}

/** Records that the file has lost stay in their place, marked gone. The rows are numbered afresh. */
export function mergeRewrite(
  earlier: TranscriptRows,
  current: TranscriptRows,
  { isUpgrading } = { isUpgrading: false },
): TranscriptRows {
  const items = alignItems(earlier.items, current.items)
  const roundsBefore = wholeRounds(earlier)
  const earlierRounds = [...roundsBefore.values()]
  const rows = interleave(
    inOrder(
      keepLinks(earlier.requests, current.requests),
      keepLinks(earlierRounds, [...wholeRounds(current).values()]),
      items.current,
    ),
    inOrder(earlier.requests, earlierRounds, items.earlier).map((row) => ({ ...row, isGone: true })),
    keyOf,
  )
  const hasLostRows = rows.some(({ isGone }) => isGone)
  const trust = { hasLostRows, believesEarlier: hasLostRows || !isUpgrading }
  const mergeRequest = requestMerger(earlier.requests, current.requests, trust)
  const itemsBefore = new Map(hasLostRows ? items.earlier.map((item) => [keyOf(item), item]) : [])
  const merged: TranscriptRows = { requests: [], rounds: [], items: [] }
  let seq = 0
  for (const row of rows) {
    if ('recordKey' in row) merged.items.push({ ...mergeItem(row, itemsBefore.get(keyOf(row))), seq: seq++ })
    else if ('requestKey' in row) merged.requests.push({ ...mergeRequest(row), seq: seq++ })
    else {
      const { otherKeys, ...round } = mergeRound(row, roundsBefore.get(row.recordId), trust)
      merged.rounds.push({ ...round, seq: seq++ }, ...otherKeys.map((key) => linkRound(round, key, seq++)))
    }
  }
  return merged
}

/** A record that only repeated another adds nothing, even once the lines that showed this have gone. */
export function dropEchoes(
  earlier: TranscriptRows,
  current: TranscriptRows,
  echoKeys: number[],
): TranscriptRows {
  const echoes = new Set(echoKeys)
  for (const { recordKey } of earlier.items) echoes.delete(recordKey)
  return { ...current, items: current.items.filter(({ recordKey }) => !echoes.has(recordKey)) }
}
