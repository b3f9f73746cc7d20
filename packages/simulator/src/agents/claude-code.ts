import { CWD, type Step, withInherited } from './story.ts'
import type { Writer } from './writer.ts'

const TOOLS = { shell: 'Bash', read: 'Read', edit: 'Edit' }

function recordsOf(step: Step): object[] {
  if (step.type === 'prompt') return [{ type: 'user', message: { role: 'user', content: step.text } }]
  if (step.type === 'round') {
    return [
      { type: 'system', subtype: 'compact_boundary', compactMetadata: { trigger: 'auto' } },
      { type: 'user', isCompactSummary: true, message: { role: 'user', content: step.text } },
    ]
  }
  const { input, cached, output } = step.tokens
  const usage = { input_tokens: input, cache_read_input_tokens: cached, output_tokens: output }
  const reply = (block: object) => ({
    type: 'assistant',
    requestId: step.id,
    message: { id: step.id, model: 'claude-opus-4-6', content: [block], usage, stop_reason: 'end_turn' },
  })
  if (step.type === 'reply') return [reply({ type: 'text', text: step.text })]
  const toolInput = step.tool === 'shell' ? { command: step.argument } : { file_path: step.argument }
  const content = step.exitCode ? `Exit code ${step.exitCode}\n${step.output}` : step.output
  return [
    reply({ type: 'tool_use', id: step.id, name: TOOLS[step.tool], input: toolInput }),
    {
      type: 'user',
      message: {
        content: [{ type: 'tool_result', tool_use_id: step.id, content, is_error: step.exitCode > 0 }],
      },
      toolUseResult: step.tool === 'read' ? { file: { startLine: 1, numLines: 3, totalLines: 3 } } : {},
    },
  ]
}

export const claudeCode: Writer = {
  name: 'Claude Code',
  agent: 'claude-code',
  lacks: ['summarisingCall'],
  path: (sessionId) => `.claude/projects/-work-orchard/${sessionId}.jsonl`,
  records: (session) =>
    withInherited(session).flatMap((step) =>
      recordsOf(step).map((record, index) => ({
        ...record,
        uuid: `${step.id}.${index}`,
        sessionId: session.steps.includes(step) ? session.sessionId : session.fork?.parentId,
        timestamp: step.at,
        cwd: CWD,
      })),
    ),
}
