import { CWD, type ScriptedSession, type Step, startOf, type Tokens, withInherited } from './story.ts'
import type { Writer } from './writer.ts'

const TOOLS = { shell: 'bash', read: 'read', edit: 'edit' }
const usageOf = ({ input, cached, output }: Tokens) => ({ input, output, cacheRead: cached, cacheWrite: 0 })
const message = (fields: object) => ({ type: 'message', message: fields })

function entriesOf(step: Step, hasIds: boolean): object[] {
  if (step.type === 'prompt') return [message({ role: 'user', content: [{ type: 'text', text: step.text }] })]
  if (step.type === 'round') {
    // Both keep the second test run and the reply.
    const kept = hasIds
      ? { firstKeptEntryId: 'step-4.0', usage: usageOf(step.tokens) }
      : { firstKeptEntryIndex: 8 }
    return [{ type: 'compaction', summary: step.text, ...kept }]
  }
  const reply = (block: object) =>
    message({ role: 'assistant', model: 'claude-opus-4-5', content: [block], usage: usageOf(step.tokens) })
  if (step.type === 'reply') return [reply({ type: 'text', text: step.text })]
  const name = TOOLS[step.tool]
  const text = step.exitCode ? `${step.output}\nCommand exited with code ${step.exitCode}` : step.output
  return [
    reply({
      type: 'toolCall',
      id: step.id,
      name,
      arguments:
        step.tool === 'shell' ? { command: step.argument } : { path: step.argument.replace(`${CWD}/`, '') },
    }),
    message({
      role: 'toolResult',
      toolCallId: step.id,
      toolName: name,
      content: [{ type: 'text', text }],
      isError: step.exitCode > 0,
    }),
  ]
}

const path = (sessionId: string) =>
  `.pi/agent/sessions/--work-orchard--/2026-03-02T09-00-00-000Z_${sessionId}.jsonl`

function records(session: ScriptedSession, hasIds: boolean) {
  const entries = withInherited(session).flatMap((step) =>
    entriesOf(step, hasIds).map((entry, index) => ({
      ...entry,
      id: hasIds ? `${step.id}.${index}` : undefined,
      timestamp: step.at,
    })),
  )
  const parent = { [hasIds ? 'parentSession' : 'branchedFrom']: session.fork && path(session.fork.parentId) }
  return [
    { type: 'session', id: session.sessionId, cwd: CWD, timestamp: startOf(session).at, ...parent },
    ...entries.map((entry, index) => ({ ...entry, parentId: entries[index - 1]?.id })),
  ]
}

export const pi: Writer = { name: 'pi', agent: 'pi', path, records: (session) => records(session, true) }

export const oldPi: Writer = {
  name: 'pi, format 1',
  agent: 'pi',
  lacks: ['summarisingCall'],
  path,
  records: (session) => records(session, false),
}
