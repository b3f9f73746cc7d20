import { contextOf, type Protocol, textOf } from './protocol.ts'

export const openaiChat: Protocol = {
  path: /\/chat\/completions$/,
  messagesOf: ({ messages }) =>
    messages.map(({ role, content, tool_calls = [] }) => ({
      role,
      text: textOf([content ?? [], tool_calls].flat()),
    })),
  encode({ id, model, text, calls, usage }, { stream }) {
    const head = { id, model, created: Math.floor(Date.now() / 1000) }
    const toolCalls = calls.map(([name, input], index) => ({
      index,
      id: `call_${id}_${index}`,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    }))
    const message = { role: 'assistant', ...(calls.length ? { tool_calls: toolCalls } : { content: text }) }
    const finish_reason = calls.length ? 'tool_calls' : 'stop'
    const counts = {
      prompt_tokens: contextOf(usage),
      prompt_tokens_details: { cached_tokens: usage.cacheReadTokens },
      completion_tokens: usage.outputTokens,
      total_tokens: contextOf(usage) + usage.outputTokens,
    }
    if (!stream) {
      const choices = [{ index: 0, message, finish_reason }]
      return { whole: { ...head, object: 'chat.completion', choices, usage: counts } }
    }
    const chunks = [
      { choices: [{ index: 0, delta: message, finish_reason: null }] },
      { choices: [{ index: 0, delta: {}, finish_reason }] },
      { choices: [], usage: counts },
    ]
    return { events: chunks.map((chunk) => ({ ...head, object: 'chat.completion.chunk', ...chunk })) }
  },
}
