/** A lane's transcript: its order from the index, its text from the source. */

import type { LaneItem, Round } from '@tidemark/analysis/sessions'
import { maskSecrets, mayHoldSecret } from '@tidemark/analysis/text/secrets'
import type { SessionParams } from '@tidemark/contract/pages/common'
import type {
  Place,
  PlaceQuery,
  TranscriptEntry,
  TranscriptPage,
  TranscriptQuery,
} from '@tidemark/contract/pages/session'
import type { LoadedSession } from '@tidemark/store/sightings'
import { hashKey, readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { toInstant } from '../dates.ts'
import { callsByResult, findLane, openText } from '../open-session.ts'

const SHOWN_CHARS = 20_000
/** A link from a dropped rule can lead anywhere inside a prompt or a summary. */
const SHOWN_MESSAGE_CHARS = 1_000_000

type Content = Omit<TranscriptEntry, 'entryIndex' | 'requestsBefore' | 'at' | 'isInherited' | 'isCut'>

/** Null if the file has gone, or holds another record there now. */
function readSourceText({ agent, transcripts }: LoadedSession, item: LaneItem): string | null {
  const path = transcripts.find(({ transcriptId }) => transcriptId === item.transcriptId)?.path
  if (item.isGone || path === undefined) return null
  try {
    for (const event of readerFor(agent).readAt(path, item.locator)) {
      if (event.type === 'item' && event.part === item.part && hashKey(event.recordId) === item.recordKey)
        return event.text
    }
  } catch {
    // The file became unreadable after it was indexed. The entry says that it comes from the index.
  }
  return null
}

/** A call's input is usually a JSON object, whose texts read better with their line breaks. */
function spellOutInput(text: string): string {
  try {
    const lines = Object.entries(JSON.parse(text)).map(([name, value]) => {
      const shown = typeof value === 'string' ? value : JSON.stringify(value, null, 2)
      return shown.includes('\n') ? `${name}:\n${shown.replace(/^/gm, '  ')}` : `${name}: ${shown}`
    })
    return text.startsWith('{') ? lines.join('\n') : text
  } catch {
    return text
  }
}

function itemContent(loaded: LoadedSession, item: LaneItem, call: LaneItem | undefined): Content {
  const sourceText = readSourceText(loaded, item)
  const { kind, status, chars } = item
  const { name, path } = call ?? item
  const isInput = sourceText !== null && kind === 'call' && item.tool !== 'shell'
  const text = isInput ? spellOutInput(sourceText) : (sourceText ?? item.text)
  return { kind, name, path, status, chars, text, isFromIndex: sourceText === null }
}

function roundContent({ roundNumber, summary, summaryChars }: Round): Content {
  const name = `Round ${roundNumber}`
  return {
    kind: 'round',
    name,
    path: null,
    status: null,
    chars: summaryChars ?? 0,
    text: summary,
    isFromIndex: false,
  }
}

async function toShown({ kind, text }: Content): Promise<Pick<TranscriptEntry, 'text' | 'isCut'>> {
  if (text === null) return { text, isCut: false }
  const maxChars = kind === 'prompt' || kind === 'round' ? SHOWN_MESSAGE_CHARS : SHOWN_CHARS
  // Masked well past the cut, so that the cut cannot hide a secret from it.
  const examined = text.slice(0, maxChars + SHOWN_CHARS)
  const masked = mayHoldSecret(examined) ? await maskSecrets(examined) : examined
  return { text: masked.slice(0, maxChars).toWellFormed(), isCut: text.length > maxChars }
}

export async function viewTranscript(
  context: Context,
  query: SessionParams & TranscriptQuery,
): Promise<TranscriptPage> {
  const loaded = openText(context, query)
  const lane = findLane(loaded, query.lane)
  const { offset, limit } = query
  const calls = callsByResult(lane)
  const items = lane.entries.slice(offset, offset + limit).map(async (entry, index) => {
    const content =
      entry.type === 'round' ? roundContent(entry) : itemContent(loaded, entry, calls.get(entry))
    const { requestsBefore, isInherited } = entry
    return {
      ...content,
      ...(await toShown(content)),
      entryIndex: offset + index,
      requestsBefore,
      isInherited,
      at: toInstant(entry.atMs),
    }
  })
  return { items: await Promise.all(items), total: lane.entries.length, limit, offset }
}

export function findPlace(context: Context, query: SessionParams & PlaceQuery): Place {
  const { entries } = findLane(openText(context, query), query.lane)
  const entryIndex = entries.findIndex(({ requestsBefore }) => requestsBefore > query.requestIndex)
  return { entryIndex: entryIndex === -1 ? Math.max(0, entries.length - 1) : entryIndex }
}
