import { contextOf, type Protocol, textOf } from './protocol.ts'

export const gemini: Protocol = {
  path: /:(?:streamG|g)enerateContent$/,
  messagesOf: ({ systemInstruction, contents }) => [
    { role: 'system', text: textOf(systemInstruction?.parts) },
    ...contents.map(({ role, parts }) => ({ role, text: textOf(parts) })),
  ],
  encode({ id, model, text, calls, usage }, _body, path) {
    const parts = calls.length ? calls.map(([name, args]) => ({ functionCall: { name, args } })) : [{ text }]
    const response = {
      responseId: id,
      modelVersion: model,
      candidates: [{ index: 0, content: { role: 'model', parts }, finishReason: 'STOP' }],
      usageMetadata: {
        promptTokenCount: contextOf(usage),
        cachedContentTokenCount: usage.cacheReadTokens,
        candidatesTokenCount: usage.outputTokens,
        totalTokenCount: contextOf(usage) + usage.outputTokens,
      },
    }
    return path.includes(':stream') ? { events: [response] } : { whole: response }
  },
}
