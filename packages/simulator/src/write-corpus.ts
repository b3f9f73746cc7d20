import { setImmediate } from 'node:timers/promises'
import { ClaudeTranscript } from './claude-code/transcript.ts'
import { Random } from './random.ts'
import { DAY_MS } from './time.ts'
import { sumTruths, type Truth } from './truth.ts'
import { PROJECTS } from './work/projects.ts'
import { playSession, type SessionPlan } from './work/session-plan.ts'

export type CorpusOptions = { seed: number; totalBytes: number }

/** Weighted like a public collection of real transcripts, in which clients that write progress records lead. */
const SET_UPS = [
  [2, { clientVersion: '1.0.108', model: 'claude-sonnet-4-20250514', autoCompactTokens: 155_000 }],
  [6, { clientVersion: '2.0.76', model: 'claude-sonnet-4-5-20250929', autoCompactTokens: 155_000 }],
  [36, { clientVersion: '2.1.17', model: 'claude-opus-4-5-20251101', autoCompactTokens: 155_000 }],
  [28, { clientVersion: '2.1.39', model: 'claude-opus-4-6', autoCompactTokens: 167_000 }],
  [18, { clientVersion: '2.1.140', model: 'claude-opus-4-7', autoCompactTokens: 967_000 }],
  [10, { clientVersion: '2.1.237', model: 'claude-opus-4-6', autoCompactTokens: 167_000 }],
] as const

const FIRST_START_MS = Date.UTC(2026, 3, 20)
const SPAN_MS = 180 * DAY_MS
const MEDIAN_REQUEST_COUNT = 10
const MAX_REQUEST_COUNT = 900
/** A little over the usual, so that the last sessions shrink to fit. */
const BYTES_PER_REQUEST = 20_000

/** Writes whole sessions, holding one in memory at a time, until they reach `totalBytes`. */
export async function writeCorpus(home: string, { seed, totalBytes }: CorpusOptions): Promise<Truth> {
  const random = new Random('corpus', seed)
  const truths: Truth[] = []
  for (let bytes = 0; bytes < totalBytes; ) {
    const fittingCount = (totalBytes - bytes) / BYTES_PER_REQUEST
    const transcripts = playSession(planSession(random), {
      startAtMs: FIRST_START_MS + random.integer(0, SPAN_MS),
      requestCount: Math.min(random.skewed(MEDIAN_REQUEST_COUNT, 1.35), MAX_REQUEST_COUNT, fittingCount),
      ending: random.chance(0.01) ? 'forked' : 'finished',
    })
    for (const transcript of transcripts) bytes += transcript.write(home).bytes
    truths.push(ClaudeTranscript.truthOf(transcripts))
    await setImmediate()
  }
  return sumTruths(truths)
}

function planSession(random: Random): SessionPlan {
  const project = random.pick(PROJECTS)
  const { autoCompactTokens, ...setUp } = random.weighted<(typeof SET_UPS)[number][1]>(SET_UPS)
  return {
    ...setUp,
    seed: random.uuid(),
    project,
    task: random.pick(project.tasks),
    habits: {
      goal: random.pick(['answer', 'change', 'verify', 'verify', 'commit', 'commit', 'ship', 'ship']),
      usesTodos: true,
      delegationWeight: 1.2,
      takesScreenshots: true,
      manualCompactChance: 0.02,
      otherModel: null,
    },
    style: {
      autoCompactTokens,
      restoresFiles: true,
      hookCount: Number(random.chance(0.65)),
      longFileShare: 0.22,
      readLines: 220,
      wholeReadShare: 0.35,
      editLines: 24,
      isWordy: true,
    },
  }
}
