/** Why a request missed the cache. */

import type { RebuildCause } from '@tidemark/contract/v1/enums'
import { groupBy } from '../lists.ts'
import type { Lane, LaneItem, LaneRequest } from '../sessions/index.ts'
import { type Cache, lifetimeMs } from './cache.ts'
import { isModelAtLeast, parseModelId } from './prices/index.ts'

/** `cache` is the one that `previous` left. */
type Miss = {
  requestIndex: number
  request: LaneRequest
  previous: LaneRequest
  gapMs: number | null
  cache: Cache
}

const MIN_SHRINK_TOKENS = 2000

const differs = <Value>(a: Value | null | undefined, b: Value | null | undefined): boolean =>
  (a ?? b) !== (b ?? a)

/** The model is sent a message, and not just the results of its calls. A skill's text comes as one. */
function opensTurn(items: LaneItem[]): boolean {
  const hasEnded = items.some(({ kind }) => kind === 'reply') && !items.some(({ kind }) => kind === 'call')
  return (
    hasEnded || items.some(({ kind, tool }) => kind === 'prompt' || kind === 'command' || tool === 'skill')
  )
}

/** Claude models before Opus 4.5 and Sonnet 4.6 lose a turn's thinking when the next turn opens. */
function dropsThinking(model: string | null): boolean {
  const isOpus = parseModelId(model ?? '').key.includes('opus')
  return isModelAtLeast(model, 'claude', 3, 0) && !isModelAtLeast(model, 'claude', 4, isOpus ? 5 : 6)
}

/** Returns the function that gives a miss its cause. The lane must be loaded with its items. */
export function explainMisses({ requests, rounds, entries }: Lane): (miss: Miss) => RebuildCause {
  const afterRound = new Set(rounds.map(({ requestsBefore }) => requestsBefore))
  const itemsBefore = groupBy(
    entries.filter((entry) => entry.type === 'item'),
    ({ requestsBefore }) => requestsBefore,
  )
  let hasThought = false
  const endsThinkingTurn = requests.map((_request, index) => {
    const items = itemsBefore.get(index) ?? []
    const hadThought = hasThought || items.some(({ kind }) => kind === 'thinking')
    hasThought = hadThought && !opensTurn(items)
    return hadThought && !hasThought
  })

  return ({ requestIndex, request, previous, gapMs, cache }) => {
    const items = itemsBefore.get(requestIndex) ?? []
    const has = (kind: LaneItem['kind'], name?: string): boolean =>
      items.some((item) => item.kind === kind && item.name === (name ?? item.name))
    const reason = request.cacheMissReason
    // The first that holds wins.
    const candidates: [RebuildCause, boolean][] = [
      ['compaction', afterRound.has(requestIndex)],
      ['model-switch', differs(request.model, previous.model)],
      ['idle', gapMs !== null && gapMs > lifetimeMs(cache, previous.model)],
      [
        'shrink',
        previous.contextTokens - request.contextTokens >= MIN_SHRINK_TOKENS || has('microcompaction'),
      ],
      // The reasons that the API recorded. It reports a change of speed as a change of model.
      ['model-switch', reason === 'model_changed'],
      ['tools-changed', reason === 'tools_changed'],
      ['system-changed', reason === 'system_changed'],
      ['history-changed', reason === 'messages_changed'],
      // What the transcript shows, of the changes that are documented to empty a cache.
      ['model-switch', request.isFast !== previous.isFast],
      ['effort-switch', differs(request.effort, previous.effort)],
      ['restart', differs(request.clientVersion, previous.clientVersion) || has('command', '/exit')],
      ['tools-changed', has('call', 'ToolSearch')],
      ['thinking-dropped', endsThinkingTurn[requestIndex] === true && dropsThinking(request.model)],
      // A pattern, whose mechanism is not known.
      ['new-message', opensTurn(items)],
    ]
    return candidates.find(([, holds]) => holds)?.[0] ?? 'unexplained'
  }
}
