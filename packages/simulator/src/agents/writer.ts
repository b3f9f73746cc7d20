import type { ScriptedSession } from './story.ts'

/** One version of one agent's format. */
export type Writer = {
  name: string
  agent: string
  /** What this version leaves out. */
  lacks?: ('rounds' | 'summarisingCall' | 'contexts' | 'forks')[]
  /** The transcript, relative to a home. */
  path(sessionId: string): string
} & (
  | { records(session: ScriptedSession): object[]; write?: undefined }
  /** For a store that changes in place. With `isNewer`, it also holds a record of an unknown type. */
  | { write(home: string, session: ScriptedSession, isNewer?: boolean): void; records?: undefined }
)

/** The id that this writer's agent gives the session. */
export function sessionIdIn({ agent }: Writer, sessionId: string): string {
  return agent === 'opencode' ? `ses_${sessionId.slice(-4)}` : sessionId
}
