import { functionCall, functionResponse } from './gemini.ts'
import { CWD, contextOf, type Step, type Tokens, WORDS, withInherited } from './story.ts'
import type { Writer } from './writer.ts'

const MODEL = 'qwen3-coder-plus'

export function telemetry(tokens: Tokens): object {
  const uiEvent = {
    'event.name': 'qwen-code.api_response',
    model: MODEL,
    input_token_count: contextOf(tokens),
    cached_content_token_count: tokens.cached,
    total_token_count: contextOf(tokens) + tokens.output,
  }
  return { type: 'system', subtype: 'ui_telemetry', systemPayload: { uiEvent } }
}

function recordsOf(step: Step): object[] {
  if (step.type === 'prompt') return [{ type: 'user', message: { parts: [{ text: step.text }] } }]
  const { tokens } = step
  if (step.type === 'round') {
    const texts = [
      step.text,
      `Recently accessed file (full):\n\n## ${CWD}/quince.js\n\n${WORDS.file}`,
      WORDS.firstPrompt,
    ]
    const systemPayload = {
      info: { compressionStatus: 1, triggerReason: 'token_limit' },
      compressedHistory: texts.map((text) => ({ parts: [{ text }] })),
    }
    return [telemetry(tokens), { type: 'system', subtype: 'chat_compression', systemPayload }]
  }
  const usageMetadata = {
    promptTokenCount: contextOf(tokens),
    cachedContentTokenCount: tokens.cached,
    totalTokenCount: contextOf(tokens) + tokens.output,
  }
  const reply = (part: object) => ({
    type: 'assistant',
    model: MODEL,
    message: { parts: [part] },
    usageMetadata,
    contextWindowSize: 80_000,
  })
  if (step.type === 'reply') return [telemetry(tokens), reply({ text: step.text })]
  return [
    telemetry(tokens),
    reply({ functionCall: functionCall(step) }),
    {
      type: 'tool_result',
      message: { parts: [{ functionResponse: functionResponse(step) }] },
      toolCallResult: { status: 'success' },
    },
  ]
}

export const qwen: Writer = {
  name: 'Qwen Code',
  agent: 'qwen',
  path: (sessionId) => `.qwen/projects/-work-orchard/chats/${sessionId}.jsonl`,
  records: (session) =>
    withInherited(session).flatMap((step) =>
      recordsOf(step).map((record, index) => ({
        ...record,
        uuid: `${step.id}.${index}`,
        sessionId: session.sessionId,
        forkedFrom: session.steps.includes(step) ? undefined : { sessionId: session.fork?.parentId },
        timestamp: step.at,
        cwd: CWD,
      })),
    ),
}
