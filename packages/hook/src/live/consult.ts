/** Gathers what the advisor's decision needs, and takes it. */
import { homedir } from 'node:os'
import { type Decision, type DecisionPoint, decide } from '@tidemark/advisor/decide'
import { toFigures } from '@tidemark/advisor/figures'
import { settleLimits } from '@tidemark/advisor/limit'
import { limitEvidence, startWork } from '@tidemark/advisor/work'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { figuresPath } from '@tidemark/config/advisor/paths'
import type { TranscriptEvent } from '@tidemark/transcripts/events'
import { readLog } from './advice-log.ts'
import { addEvents, type FollowedSession } from './session.ts'
import { listUnwrittenRounds } from './unwritten.ts'

export function consult(
  followed: FollowedSession,
  point: DecisionPoint,
  unwrittenItems: TranscriptEvent[] = [],
  log = readLog(followed),
): Decision {
  const { dataDir, client, session, settings, state } = followed
  const written = state?.work ?? startWork()
  const work = addEvents(followed, written, [...listUnwrittenRounds(followed, written), ...unwrittenItems])
  const model = work.model ?? session.model ?? null
  const byClient = client.findLimits(
    {
      ...limitEvidence(work),
      model,
      liveContextTokens: work.segment.contextTokens ?? 0,
      transcriptPath: session.transcriptPath,
      cwd: session.projectFolder,
      clientVersion: state?.recorded.clientVersion ?? session.clientVersion ?? null,
      modelLimits: session.modelLimits,
      recordedWindowTokens: session.windowTokens ?? state?.recorded.windowTokens ?? null,
    },
    { home: homedir(), platform: process.platform, variables: session.variables ?? process.env },
  )
  const figures = toFigures(readJsonFile(figuresPath(dataDir, session.agent)))
  const ownRoundTokens = figures.models[model ?? '']?.autoRoundTokens ?? []
  const limits = settleLimits(byClient, work.peakContextTokens, ownRoundTokens)
  return decide(work, log, point, { nowMs: Date.now(), settings, limits, figures })
}
