import { findLiveDatabase } from '@tidemark/transcripts/opencode/folders'
import type { Protocol } from '../../agent.ts'
import { ownEnvironment } from '../environment.ts'
import { protocol as jsonLines } from '../in-process/json-lines.ts'

export const protocol: Protocol = {
  ...jsonLines,
  readCall(input) {
    const call = jsonLines.readCall(input)
    const transcriptPath = findLiveDatabase(ownEnvironment())
    return call && { ...call, session: { ...call.session, transcriptPath } }
  },
}
