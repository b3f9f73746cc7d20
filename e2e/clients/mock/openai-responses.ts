import { type Answer, contextOf, type Protocol, textOf } from './protocol.ts'

function itemsOf({ id, text, calls }: Answer, { input }) {
  // OpenAI's own summaries come back encrypted.
  if (input.at(-1).type === 'compaction_trigger')
    return [{ type: 'compaction', id: `cmp_${id}`, encrypted_content: btoa(id) }]
  if (calls.length === 0)
    return [{ type: 'message', id: `msg_${id}`, role: 'assistant', content: [{ type: 'output_text', text }] }]
  return calls.map(([name, args], index) => ({
    call_id: `call_${id}_${index}`,
    name,
    // A custom tool takes plain text.
    ...('freeform' in args
      ? { type: 'custom_tool_call', input: args.freeform }
      : { type: 'function_call', arguments: JSON.stringify(args) }),
  }))
}

export const openaiResponses: Protocol = {
  path: /\/responses$/,
  messagesOf: ({ instructions, input }) => [
    { role: 'system', text: textOf(instructions) },
    ...input.map((item) => ({
      role: item.role ?? item.type,
      text: textOf(item.content ?? item.output ?? item),
    })),
  ],
  encode(answer, body) {
    const { id, usage } = answer
    const counts = {
      input_tokens: contextOf(usage),
      input_tokens_details: { cached_tokens: usage.cacheReadTokens },
      output_tokens: usage.outputTokens,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: contextOf(usage) + usage.outputTokens,
    }
    return {
      events: [
        { type: 'response.created', response: { id } },
        ...itemsOf(answer, body).map((item) => ({ type: 'response.output_item.done', item })),
        { type: 'response.completed', response: { id, usage: counts } },
      ],
    }
  },
}
