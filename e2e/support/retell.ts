import { STORY, type Telling } from '../../packages/indexer/test/agents/script.ts'

/** The readers' story as a session of its own, which shares no record with another telling. */
export function retell(sessionId: string, laterByMs: number): Telling {
  const steps = STORY.map((step) => {
    const atMs = step.atMs + laterByMs
    return { ...step, id: `${sessionId.slice(-8)}-${step.id}`, atMs, at: new Date(atMs).toISOString() }
  })
  return { sessionId, steps }
}
