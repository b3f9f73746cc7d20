import type { ClaudeTranscript } from '../claude-code/transcript.ts'
import { DAY_MS } from '../time.ts'
import { STOREFRONT } from '../work/projects.ts'
import { openSession, type SessionPlan } from '../work/session-plan.ts'

const BYTES = 68_000_000
const RECORD_COUNT = 20_000
/** Eight rounds, and most of a ninth segment. */
const SEGMENT_COUNT = 8.6
const AUTO_COMPACT_TOKENS = 367_000
/** About the context with which a segment starts. */
const FLOOR_TOKENS = 40_000
const START_DAYS_AGO = 12

/** One session that ran for days on a model with a 1M window. `scale` multiplies its bytes, records and rounds. */
export function largeSession(nowMs: number, scale = 1): ClaudeTranscript {
  const plan: SessionPlan = {
    seed: scale === 1 ? 'demo large' : `large ${scale}`,
    project: STOREFRONT,
    task: {
      subject: 'checkout',
      title: 'Migrate the whole shop to strict TypeScript',
      problem: 'Strict mode reports 4,100 errors, and most production crashes are undefined values.',
      decision:
        'migrate one module at a time instead of all at once, because the shop has to stay deployable',
    },
    clientVersion: '2.1.358',
    model: 'claude-opus-5-6',
    habits: {
      goal: 'ship',
      usesTodos: false,
      delegationWeight: 0.12,
      manualCompactChance: 0,
      otherModel: null,
    },
    style: {
      autoCompactTokens: AUTO_COMPACT_TOKENS,
      restoresFiles: false,
      hookCount: 0,
      longFileShare: 0,
      readLines: 26,
      wholeReadShare: 0.08,
      editLines: 5,
    },
  }
  const { transcript, conversation } = openSession(plan, nowMs - START_DAYS_AGO * scale * DAY_MS)
  const { work } = conversation
  for (let progress = 0; progress < scale; ) {
    // Hooks add records and long files add bytes, and neither adds context: they keep pace with the rounds.
    work.style.hookCount = transcript.recordCount < progress * RECORD_COUNT ? 3 : 0
    work.style.longFileShare = transcript.bytes < progress * BYTES ? 1 : 0
    conversation.takeStep()
    const filledShare = (transcript.contextTokens - FLOOR_TOKENS) / (AUTO_COMPACT_TOKENS - FLOOR_TOKENS)
    progress = (work.roundCount + filledShare) / SEGMENT_COUNT
  }
  conversation.finish()
  return transcript
}
