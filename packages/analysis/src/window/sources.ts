import type { ContextSource } from '@tidemark/contract/pages/enums'
import type { ToolKind } from '@tidemark/transcripts/events'
import { estimateTokens, type LaneItem } from '../sessions/index.ts'

/** The role and markup around each item. */
const FRAME_TOKENS = 15
const IMAGE_TOKENS = 1600

/** Measured on coding sessions. These models' tokenizer packs more text into a token than `estimateTokens` assumes. */
const DENSE_MODEL = /gpt|codex|(?:^|\/)o\d/i
const DENSE_CHARS_PER_TOKEN = 3.5

export function estimateTokensFor(model: string | null, chars: number): number {
  return DENSE_MODEL.test(model ?? '') ? Math.round(chars / DENSE_CHARS_PER_TOKEN) : estimateTokens(chars)
}

/** What an item should add to the context, from its size alone. */
export function weighItem({ kind, chars, detail }: LaneItem, model: string | null): number {
  if (kind === 'microcompaction') return 0
  return estimateTokensFor(model, chars) + FRAME_TOKENS + (detail?.imageCount ?? 0) * IMAGE_TOKENS
}

export function isOutput({ kind, detail }: LaneItem): boolean {
  return kind === 'reply' || kind === 'thinking' || (kind === 'call' && !detail?.isByUser)
}

/** For a result, `tool` is the kind of its call, with a shell command that only prints files counted as `read`. */
export function sourceOf(item: LaneItem, tool: ToolKind | null): ContextSource {
  if (isOutput(item)) return 'output'
  switch (item.kind) {
    case 'prompt':
    case 'command':
    case 'call':
      return 'prompts'
    case 'result':
      return tool === 'read' ? 'reads' : 'results'
    case 'file':
      return 'reads'
    case 'standing':
      return 'standing'
    default:
      return 'injected'
  }
}
