/** Claude Code names the tool call behind each MCP request, and only the caller's transcript has that call. */
import { setTimeout as sleep } from 'node:timers/promises'
import { claudeDirOf } from '@tidemark/config/advisor/paths'
import { callIdOf, findSessionWithCall } from '@tidemark/transcripts/claude-code/project-sessions'

/** The transcript lags behind the call. */
const [MAX_WAIT_MS, STEP_MS] = [2000, 100]

export async function findSessionOfCall(
  meta: Record<string, unknown> | undefined,
): Promise<string | undefined> {
  const callId = callIdOf(meta)
  if (callId === null) return undefined
  const [claudeDir, folder] = [claudeDirOf(), process.env.CLAUDE_PROJECT_DIR || process.cwd()]
  const startedAtMs = Date.now() - process.uptime() * 1000
  for (const deadlineMs = Date.now() + MAX_WAIT_MS; Date.now() < deadlineMs; await sleep(STEP_MS)) {
    const sessionId = findSessionWithCall(claudeDir, folder, callId, startedAtMs)
    if (sessionId !== undefined) return sessionId
  }
  return undefined
}
