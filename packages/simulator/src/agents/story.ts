/** One story in neutral terms, which each writer puts into its agent's format. */
export const CWD = '/work/orchard'
export const SESSION_ID = '01a00000-0000-7000-8000-000000000001'
export const FORK_ID = '01a00001-0000-7000-8000-000000000002'
const START_MS = Date.UTC(2026, 2, 2, 9)

export type Tokens = { input: number; cached: number; output: number }
export type Call = { tool: 'shell' | 'read' | 'edit'; argument: string; output: string; exitCode: number }
type Action =
  | { type: 'prompt'; text: string }
  | { type: 'reply'; text: string; tokens: Tokens }
  | ({ type: 'call'; tokens: Tokens } & Call)
  | { type: 'round'; text: string; tokens: Tokens }
export type Step<Type = Action['type']> = Extract<Action, { type: Type }> & {
  id: string
  atMs: number
  at: string
}

export const WORDS = {
  firstPrompt: 'Prune the quince trees – très tôt',
  reply: 'The pruning passes its tests.',
  summary: 'Pruned the quince; the medlar is next.',
  secondPrompt: 'Now record the medlar',
  file: 'bark\nsap\nleaf\n',
  failure: 'ℹ pass 0\nℹ fail 1\n',
}

const call = (tool: Call['tool'], argument: string, output: string, exitCode = 0) => ({
  type: 'call' as const,
  tool,
  argument,
  output,
  exitCode,
})
const tokens = (input: number, cached: number, output: number) => ({ tokens: { input, cached, output } })

function stamp(actions: Action[], firstIndex: number): Step[] {
  return actions.map((action, index) => {
    const atMs = START_MS + (firstIndex + index) * 10_000
    return { ...action, id: `step-${firstIndex + index}`, atMs, at: new Date(atMs).toISOString() }
  })
}

export const STORY = stamp(
  [
    { type: 'prompt', text: WORDS.firstPrompt },
    { ...call('shell', 'node --test', WORDS.failure, 1), ...tokens(9000, 0, 110) },
    { ...call('read', `${CWD}/quince.js`, WORDS.file), ...tokens(11_000, 9000, 120) },
    { ...call('edit', `${CWD}/quince.js`, 'Done.'), ...tokens(10_000, 20_000, 130) },
    { ...call('shell', 'node --test', 'ℹ pass 1\nℹ fail 0\n'), ...tokens(10_000, 30_000, 140) },
    { type: 'reply', text: WORDS.reply, ...tokens(10_000, 40_000, 150) },
    { type: 'round', text: WORDS.summary, ...tokens(50_500, 0, 700) },
    { type: 'prompt', text: WORDS.secondPrompt },
    {
      ...call('shell', 'git commit -am Prune', '[main 1a2b3c4] Prune\n 1 file changed\n'),
      ...tokens(7000, 0, 160),
    },
    { type: 'reply', text: 'Recorded.', ...tokens(1000, 7000, 170) },
  ],
  0,
)

/** What a fork of the whole story goes on to do. Its prompt repeats one that it inherits. */
export const FORK_STEPS = stamp(
  [
    { type: 'prompt', text: WORDS.secondPrompt },
    { type: 'reply', text: 'Already done.', ...tokens(500, 8000, 180) },
  ],
  100,
)

export type ScriptedSession = {
  sessionId: string
  steps: Step[]
  fork?: { parentId: string; inherited: Step[] }
}

export const ORIGINAL: ScriptedSession = { sessionId: SESSION_ID, steps: STORY }
export const FORK: ScriptedSession = {
  sessionId: FORK_ID,
  steps: FORK_STEPS,
  fork: { parentId: SESSION_ID, inherited: STORY },
}

/** The story as a session of its own, which shares no record with the original or another copy. */
export function copyOfStory(sessionId: string, laterByMs: number): ScriptedSession {
  const steps = STORY.map((step) => {
    const atMs = step.atMs + laterByMs
    return { ...step, id: `${sessionId.slice(-8)}-${step.id}`, atMs, at: new Date(atMs).toISOString() }
  })
  return { sessionId, steps }
}

export const withInherited = ({ steps, fork }: ScriptedSession): Step[] => [
  ...(fork?.inherited ?? []),
  ...steps,
]
export const startOf = ({ fork }: ScriptedSession): Step => (fork ? FORK_STEPS[0] : STORY[0]) as Step
export const contextOf = ({ input, cached }: Tokens): number => input + cached

export const NO_TOKENS: Tokens = { input: 0, cached: 0, output: 0 }
export const addTokens = (a: Tokens, b: Tokens): Tokens => ({
  input: a.input + b.input,
  cached: a.cached + b.cached,
  output: a.output + b.output,
})
