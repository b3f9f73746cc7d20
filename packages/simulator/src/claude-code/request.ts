import { tokensOf } from '../context-window.ts'
import { contextOf, NO_USAGE, type Usage } from '../truth.ts'
import type { Lane } from './lane.ts'
import type { Session } from './session.ts'

export type RequestOptions = {
  text?: string
  thinking?: string
  /** Sets the context of this request. Later ones grow from there. */
  contextTokens?: number
  /** Replaces the cache model for this request. Counters left out are 0. */
  usage?: Partial<Usage>
  /** Leaves the final output count unwritten. By default old clients do so at random. */
  isOutputStub?: boolean
  /** Fields that are added to the record, its message and its usage. */
  extra?: { record?: object; message?: object; usage?: object }
}

type ToolUse = { id: string; name: string; input: object }

const FIRST_TOKEN_MS = 2000
const MS_PER_TOKEN = 15
const STUB_SHARE = 0.54
const STUB_TOKENS = 2

export function usageFields(session: Session, usage: Usage): object {
  const oneHourTokens = session.cacheTtl === '1h' ? usage.cacheWriteTokens : 0
  const split = {
    ephemeral_5m_input_tokens: usage.cacheWriteTokens - oneHourTokens,
    ephemeral_1h_input_tokens: oneHourTokens,
  }
  return {
    input_tokens: usage.inputTokens,
    cache_creation_input_tokens: usage.cacheWriteTokens,
    cache_read_input_tokens: usage.cacheReadTokens,
    cache_creation: session.client.splitsCacheWrites ? split : undefined,
    output_tokens: usage.outputTokens,
    service_tier: 'standard',
    ...(session.client.writesAttachments && {
      server_tool_use: { web_search_requests: 0, web_fetch_requests: 0 },
      inference_geo: '',
      iterations: [],
      speed: 'standard',
    }),
  }
}

/** Writes one request as a line per content block. Only the last line can have the final output count. */
export function writeRequest(lane: Lane, options: RequestOptions, toolUse?: ToolUse): void {
  const { session } = lane
  const { text, thinking } = options
  const blocks = [
    thinking && { type: 'thinking', thinking, signature: session.random.base64(480 + thinking.length) },
    text !== undefined && { type: 'text', text },
    toolUse && { type: 'tool_use', ...toolUse },
  ].filter(Boolean)
  const inputChars = toolUse ? JSON.stringify(toolUse.input).length : 0
  const writtenTokens = tokensOf((thinking?.length ?? 0) + (text?.length ?? 0) + inputChars)

  session.nowMs += FIRST_TOKEN_MS
  const usage = send(lane, options, writtenTokens)
  const streaming = { ...usage, outputTokens: Math.min(STUB_TOKENS, usage.outputTokens) }
  const mayBeStub = session.client.writesOutputStubs && !options.usage
  const isStub = options.isOutputStub ?? (mayBeStub && session.random.chance(STUB_SHARE))
  const id = session.apiId('msg')
  const requestId = session.apiId('req')
  for (const [index, block] of blocks.entries()) {
    const isFinal = index === blocks.length - 1 && !isStub
    const message = {
      model: lane.model,
      id,
      type: 'message',
      role: 'assistant',
      content: [block],
      stop_reason: isFinal ? (toolUse ? 'tool_use' : 'end_turn') : null,
      stop_sequence: null,
      usage: { ...usageFields(session, isFinal ? usage : streaming), ...options.extra?.usage },
      ...options.extra?.message,
    }
    lane.append({ message, requestId, type: 'assistant' }, { ...options.extra?.record }, id)
    session.nowMs += Math.round((writtenTokens * MS_PER_TOKEN) / blocks.length)
  }
  session.calls.push({ sessionId: session.id, atMs: session.nowMs, model: lane.model, usage })
  lane.countRequest(id, isStub ? streaming : usage)
}

function send(lane: Lane, options: RequestOptions, writtenTokens: number): Usage {
  const { window } = lane
  const given = options.usage && { ...NO_USAGE, ...options.usage }
  window.tokens = given ? contextOf(given) : (options.contextTokens ?? window.tokens)
  const modelled = { ...window.send(lane.model, lane.session.nowMs), outputTokens: writtenTokens }
  const usage = given ?? modelled
  window.tokens += usage.outputTokens
  return usage
}

/** Writes a notice that the client made up itself. It looks like a reply, but is no request. */
export function writeApiError(lane: Lane, text: string): void {
  const message = {
    id: lane.session.random.uuid(),
    model: '<synthetic>',
    role: 'assistant',
    stop_reason: 'stop_sequence',
    type: 'message',
    usage: usageFields(lane.session, NO_USAGE),
    content: [{ type: 'text', text }],
  }
  lane.append({ type: 'assistant', message, isApiErrorMessage: true })
}
