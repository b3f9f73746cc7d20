import type { ClaudeTranscript } from '../claude-code/transcript.ts'
import { Random } from '../random.ts'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../time.ts'
import type { Habits } from '../work/conversation.ts'
import { PROJECTS } from '../work/projects.ts'
import { type Ending, playSession, type SessionPlan } from '../work/session-plan.ts'

const SESSION_COUNT = 85
const LIVE_REQUEST_COUNTS = [215, 60]
const FOLLOW_UP_EVERY = 4
const FORK_EVERY = 20
const SPAN_DAYS = 39
/** The client was updated this many days ago. Since then, summarising calls are recorded. */
const UPDATE_DAYS_AGO = 18
/** Sessions come in these lengths, in requests, in turn. */
const LENGTH_BANDS = [
  [4, 16],
  [17, 45],
  [135, 240],
  [25, 70],
  [6, 22],
  [50, 110],
  [240, 540],
  [17, 45],
  [30, 90],
  [130, 200],
  [8, 30],
] as const

/** The demo's everyday sessions, the latest first, each together with its fork. */
export function* smallSessions(nowMs: number): Generator<ClaudeTranscript[]> {
  const random = new Random('demo')
  const tasks = random.shuffled(
    PROJECTS.flatMap((project) => project.tasks.map((task) => ({ project, task }))),
  )
  let taskCount = 0
  for (let index = 0; index < SESSION_COUNT; index++) {
    const liveRequestCount = LIVE_REQUEST_COUNTS[index]
    const [fewest, most] = LENGTH_BANDS[index % LENGTH_BANDS.length] ?? LENGTH_BANDS[0]
    const requestCount = liveRequestCount ?? random.integer(fewest, most)
    const daysAgo = Math.floor((index / SESSION_COUNT) * SPAN_DAYS)
    const habits = habitsOf(random, requestCount)
    const next = tasks[taskCount] ?? random.pick(tasks)
    // Sessions are made backwards in time, so a follow-up is made just before its task.
    const isFollowUp = index % FOLLOW_UP_EVERY === 3 || taskCount === tasks.length
    const job = isFollowUp ? followUp(next, index) : next
    if (!isFollowUp && habits.goal !== 'answer') taskCount += 1
    const plan = { seed: `demo ${index}`, ...job, ...setUpOf(random, habits, daysAgo < UPDATE_DAYS_AGO) }
    const ending: Ending = liveRequestCount ? 'live' : index % FORK_EVERY === 5 ? 'forked' : 'finished'
    const hoursAgo = random.fraction() * 8
    const startAtMs = ending === 'live' ? nowMs : onWeekday(nowMs - daysAgo * DAY_MS - hoursAgo * HOUR_MS)
    const latestEndMs = nowMs - (ending === 'live' ? (index + 0.5) * MINUTE_MS : HOUR_MS)

    const transcripts = playSession(plan, { startAtMs, requestCount, ending })
    const overrunMs = Math.max(...transcripts.map((transcript) => transcript.nowMs)) - latestEndMs
    yield overrunMs > 0
      ? playSession(plan, { startAtMs: startAtMs - overrunMs, requestCount, ending })
      : transcripts
  }
}

type Job = Pick<SessionPlan, 'project' | 'task'>

/** More work on a task that has had its session, under a title of its own. */
function followUp({ project, task }: Job, index: number): Job {
  const titles = [
    `Address review comments on the ${task.subject} change`,
    `Fix the flaky ${task.subject} test`,
    `Clean up after the ${task.subject} change`,
  ]
  return { project, task: { ...task, title: titles[index % titles.length] ?? task.title } }
}

function onWeekday(atMs: number): number {
  const weekday = new Date(atMs).getUTCDay()
  return Math.round(atMs) - (weekday === 0 || weekday === 6 ? 2 * DAY_MS : 0)
}

function habitsOf(random: Random, requestCount: number): SessionPlan['habits'] {
  const goal = random.weighted<Habits['goal']>([
    [requestCount < 25 ? 9 : 0, 'answer'],
    [1.5, 'change'],
    [2.5, 'verify'],
    [3, 'commit'],
    [3, 'ship'],
  ])
  return {
    goal,
    delegationWeight: 0.8,
    usesTodos: random.chance(0.6),
    manualCompactChance: random.chance(0.35) ? 0.2 : 0,
    otherModel: random.chance(0.1) ? 'claude-sonnet-4-6' : null,
  }
}

function setUpOf(
  random: Random,
  habits: SessionPlan['habits'],
  isUpdated: boolean,
): Omit<SessionPlan, 'seed' | keyof Job> {
  const model = random.weighted([
    [6, 'claude-opus-4-6'],
    [2.5, 'claude-sonnet-4-6'],
    [isUpdated ? 2.5 : 0, 'claude-opus-5-6'],
  ])
  const hasLargeWindow = model === 'claude-opus-5-6'
  return {
    model,
    clientVersion: isUpdated ? '2.1.358' : '2.1.237',
    habits: hasLargeWindow ? { ...habits, usesTodos: false, otherModel: null } : habits,
    style: {
      autoCompactTokens: hasLargeWindow ? 367_000 : 167_000,
      restoresFiles: !isUpdated,
      hookCount: 0,
      longFileShare: 0.03,
      readLines: 160,
      wholeReadShare: 0.65,
      editLines: 14,
    },
  }
}
