import { ClaudeTranscript } from '../claude-code/transcript.ts'
import { Random } from '../random.ts'
import { Conversation, type Habits } from './conversation.ts'
import { QUESTIONS } from './phrases.ts'
import type { Project, Task } from './project.ts'
import { standingConfigOf } from './standing-config.ts'
import type { Style } from './work.ts'
import { Workspace } from './workspace.ts'

/** Everything that decides a session's content. Its start only moves the timestamps. */
export type SessionPlan = {
  seed: string
  project: Project
  task: Task
  clientVersion: string
  model: string
  style: Style
  habits: Omit<Habits, 'branch'>
}

export type Ending = 'finished' | 'forked' | 'live'

type OpenSession = { transcript: ClaudeTranscript; conversation: Conversation; title: string }

function branchOf({ task, habits }: SessionPlan): string {
  return habits.goal === 'answer' ? 'main' : task.title.toLowerCase().split(/\W+/).slice(0, 4).join('-')
}

/** A session up to the point where the agent has its first task and its bearings. */
export function openSession(plan: SessionPlan, startAtMs: number): OpenSession {
  const { project, task } = plan
  const random = new Random(plan.seed)
  const branch = branchOf(plan)
  const transcript = new ClaudeTranscript({
    seed: 0,
    sessionId: random.uuid(),
    cwd: `/home/demo/${project.name}`,
    gitBranch: branch,
    model: plan.model,
    clientVersion: plan.clientVersion,
    cacheTtl: random.chance(0.6) ? '1h' : '5m',
    baselineTokens: new Random(project.name, plan.clientVersion).integer(22_000, 38_000),
    startAtMs,
  })
  const setting = { random, task, style: plan.style, workspace: new Workspace(project) }
  const conversation = new Conversation(transcript, setting, { ...plan.habits, branch })
  // Filled in together, so that the title and the prompt ask about the same thing.
  const question = random.pick(QUESTIONS)
  const [title = '', prompt = ''] =
    plan.habits.goal === 'answer'
      ? conversation.work.say([`${question.title}\n${question.prompt}`]).split('\n')
      : [task.title, `${task.problem} ${task.title}.`]
  conversation.ask(prompt)
  const standing = standingConfigOf(project)
  transcript.standing({ ...standing, instructions: standing.instructions + conversation.work.elaborate(20) })
  conversation.orient()
  transcript.title(title)
  return { transcript, conversation, title }
}

/** The session, followed by its fork if it has one. */
export function playSession(
  plan: SessionPlan,
  { startAtMs, requestCount, ending }: { startAtMs: number; requestCount: number; ending: Ending },
): ClaudeTranscript[] {
  const { transcript, conversation, title } = openSession(plan, startAtMs)
  while (conversation.work.requestCount < requestCount) conversation.takeStep()
  if (ending === 'live') return [transcript]
  const fork = ending === 'forked' ? transcript.fork() : null
  conversation.finish()
  if (!fork) return [transcript]

  const retry = new Conversation(fork, conversation.work, { ...plan.habits, branch: branchOf(plan) })
  retry.ask('Take a different approach, so that I can compare the two.')
  const retryRequestCount = retry.work.random.integer(10, 30)
  while (retry.work.requestCount < retryRequestCount) retry.takeStep()
  retry.finish()
  return [transcript, fork.title(`${title} (second try)`, { isCustom: true })]
}
