import {
  addTokens,
  CWD,
  contextOf,
  NO_TOKENS,
  type ScriptedSession,
  type Step,
  startOf,
  type Tokens,
  withInherited,
} from './story.ts'
import type { Writer } from './writer.ts'

const MODEL = 'gpt-5.4-mini'
const TOOLS = { shell: 'bash', read: 'view', edit: 'edit' }

type CopilotEvent = [type: string, data: object]

export const countsOf = (tokens: Tokens): object => ({
  model: MODEL,
  inputTokens: contextOf(tokens),
  cacheReadTokens: tokens.cached,
  outputTokens: tokens.output,
})

function toolEvents(step: Step<'call'>, isNew: boolean): CopilotEvent[] {
  const isShell = step.tool === 'shell'
  const trailer = isShell && !isNew ? `<shellId: 0 completed with exit code ${step.exitCode}>` : ''
  const shellExecution = isShell && isNew ? { exitCode: step.exitCode } : undefined
  const input = { [isShell ? 'command' : 'path']: step.argument }
  const result = { content: step.output + trailer }
  return [
    ['tool.execution_start', { toolCallId: step.id, toolName: TOOLS[step.tool], arguments: input }],
    ['tool.execution_complete', { toolCallId: step.id, success: true, shellExecution, result }],
  ]
}

/** An old client's run ends after each reply, with totals that carry on from the runs before. */
function records(session: ScriptedSession, isNew: boolean) {
  let total = NO_TOKENS
  const eventsOf = (step: Step): CopilotEvent[] => {
    if (step.type === 'prompt') return [['user.message', { content: step.text }]]
    if (step.type === 'round') {
      const round = {
        success: true,
        trigger: 'threshold',
        summaryContent: step.text,
        compactionTokensUsed: countsOf(step.tokens),
      }
      return [
        ['session.compaction_start', {}],
        ['session.compaction_complete', round],
      ]
    }
    total = addTokens(total, step.tokens)
    const content = step.type === 'reply' ? step.text : ''
    const usage: CopilotEvent = ['session.usage_record', { usage: countsOf(step.tokens) }]
    const shutdown: CopilotEvent = [
      'session.shutdown',
      { modelMetrics: { [MODEL]: { usage: countsOf(total) } } },
    ]
    return [
      ...(isNew ? [usage] : []),
      ['assistant.message', { model: MODEL, content, outputTokens: step.tokens.output }],
      ...(step.type === 'call' ? toolEvents(step, isNew) : [shutdown]),
    ]
  }
  return [
    {
      type: 'session.start',
      id: session.sessionId,
      timestamp: startOf(session).at,
      data: { sessionId: session.sessionId, context: { cwd: CWD } },
    },
    ...withInherited(session).flatMap((step) =>
      eventsOf(step).map(([type, data], index) => ({
        type,
        data,
        id: `${step.id}.${index}`,
        timestamp: step.at,
      })),
    ),
  ]
}

const shared = {
  agent: 'copilot',
  path: (sessionId: string) => `.copilot/session-state/${sessionId}/events.jsonl`,
}

export const copilot: Writer = {
  ...shared,
  name: 'Copilot CLI',
  lacks: ['forks'],
  records: (session) => records(session, true),
}

export const oldCopilot: Writer = {
  ...shared,
  name: 'Copilot CLI, with totals on exit',
  lacks: ['contexts', 'forks'],
  records: (session) => records(session, false),
}
