import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { claudeDirOf } from '@tidemark/config/advisor/paths'
import type { LiveSession } from '@tidemark/transcripts'
import { followTranscript, type LiveCursor, readRecordAt } from '@tidemark/transcripts/claude-code/follow'
import { findLimits } from '@tidemark/transcripts/claude-code/limits'
import { readStatusLimits } from '@tidemark/transcripts/claude-code/plan'
import { listProjectSessions } from '@tidemark/transcripts/claude-code/project-sessions'
import { asCount, asObject, isObject } from '@tidemark/transcripts/json'
import type { Client, StatusCall } from '../../agent.ts'
import { readIfPresent } from '../../state/files.ts'
import { parsePayload } from '../payload.ts'
import { findPluginSource } from './plugin.ts'
import { sessionOf } from './session.ts'
import { SKILL_MARK, skillPath } from './skill.ts'

const ADVISOR_COMMAND = /^\/(tidemark:)?strategic-compact(?:\s|$)/

function skillPathsOf({ projectFolder }: LiveSession, name?: string): string[] {
  return [claudeDirOf(), join(projectFolder, '.claude')].map((folder) => skillPath(folder, name))
}

/** A skill of the user's own keeps the plain name. */
function isAdvisorCommand(prompt: string, session: LiveSession): boolean {
  const [command, pluginPrefix] = ADVISOR_COMMAND.exec(prompt) ?? []
  if (!command) return false
  return (
    Boolean(pluginPrefix) ||
    skillPathsOf(session).every((path) => readIfPresent(path)?.includes(SKILL_MARK) ?? true)
  )
}

function readStatusCall(input: string): StatusCall {
  const payload = parsePayload(input)
  const expirySeconds = asCount(asObject(payload.prompt_cache).expires_at)
  const { current_usage: usage, total_input_tokens: tokens } = asObject(payload.context_window)
  return {
    session: sessionOf(payload),
    // Zero stands for unknown, before the first reply and after a round.
    contextTokens: (isObject(usage) && asCount(tokens)) || null,
    coldAtMs: expirySeconds ? expirySeconds * 1000 : null,
    planReadings: readStatusLimits(payload.rate_limits, Date.now()),
  }
}

/** It does not follow through the reader, which would start a transcript of hundreds of megabytes at its first byte. */
export const client: Client<LiveCursor> = {
  follow: ({ transcriptPath }, cursor) => followTranscript(transcriptPath, cursor),
  readAt: readRecordAt,
  findLimits,
  commands: {
    compact: '/compact',
    clear: '/clear',
    advisor: process.env.CLAUDE_PLUGIN_ROOT ? '/tidemark:strategic-compact' : '/strategic-compact',
  },
  noteEvents: ['after-round'],
  isAdvisorCommand,
  hasSkill: (name, session) => skillPathsOf(session, name).some((path) => existsSync(path)),
  readStatusCall,
  listSessions: (projectFolder) => listProjectSessions(claudeDirOf(), projectFolder),
  sessionIdVariable: 'CLAUDE_CODE_SESSION_ID',
  findPluginSource,
}
