import { readFile, searchFiles } from './file-actions.ts'
import { FINDINGS } from './phrases.ts'
import { inspect } from './shell-actions.ts'
import { Work } from './work.ts'

const SUBAGENT_MODEL = 'claude-haiku-4-5-20251001'
const SUBAGENT_AUTO_COMPACT_TOKENS = 167_000

export function explore(work: Work): void {
  work.random.pick([readFile, readFile, searchFiles, inspect])(work)
}

export function delegateSurvey(work: Work): void {
  const { random, workspace, task } = work
  const result = work.sayMany(FINDINGS, 4).join('\n')
  const style = { ...work.style, autoCompactTokens: SUBAGENT_AUTO_COMPACT_TOKENS }
  work.lane.subagent(
    (lane) => {
      const survey = new Work(lane, { random, workspace, task, style })
      const requestCount = random.skewed(9, 0.6)
      while (survey.requestCount < requestCount) explore(survey)
      lane.reply({ ...survey.beginRequest(), text: result })
    },
    {
      ...work.beginRequest(),
      agentType: 'Explore',
      model: SUBAGENT_MODEL,
      description: `Survey the ${task.subject} code`,
      prompt: `${task.problem} Find the ${task.subject} code involved, and report files and functions. Change nothing.`,
      result,
    },
  )
}

export function updateTodos(work: Work): void {
  const { subject, title } = work.task
  const steps = [`Read the ${subject} code`, title, `Add ${subject} regression tests`, 'Update the changelog']
  const doneCount = work.notes.pending.includes(title) ? 2 : 1
  const statusAt = (index: number) =>
    index < doneCount ? 'completed' : index === doneCount ? 'in_progress' : 'pending'
  const todos = steps.map((content, index) => ({ content, status: statusAt(index) }) as const)
  work.lane.todos(todos, work.beginRequest())
  work.notes.pending = steps.slice(doneCount)
}

export function lookUpIssue(work: Work): void {
  const { subject, title, problem } = work.task
  const result = JSON.stringify([{ key: work.say(['DEV-{number}']), state: 'open', title, body: problem }])
  work.lane.tool(
    { name: 'mcp__tracker__search_issues', input: { query: subject }, result },
    work.beginRequest(),
  )
}

/** The image is noise. It stands for the longest lines of real transcripts. */
export function takeScreenshot(work: Work): void {
  const image = work.random.base64(work.random.skewed(120_000, 0.8))
  const screenshot = { name: 'mcp__browser__screenshot', input: {}, result: 'Took a screenshot.', image }
  work.lane.tool(screenshot, work.beginRequest())
}
