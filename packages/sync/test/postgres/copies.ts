import { randomUUID } from 'node:crypto'
import { onTestFinished } from 'vitest'
import { connect } from '../../src/postgres/index.ts'

export const NOON = Date.UTC(2026, 2, 10, 12)
export const DAY_MS = 86_400_000

export const named = (sessionId) => ({ agent: 'claude-code', sessionId })

export const request = (key, figures = {}) => ({
  key,
  atMs: NOON,
  model: 'model-a',
  repository: 'shop',
  branch: 'main',
  isRequest: true,
  inputTokens: 100,
  outputTokens: 10,
  cacheReadTokens: 1000,
  cacheWriteTokens: 0,
  costUsd: 0.5,
  ...figures,
})

export const round = (key, figures = {}) => ({
  key,
  lane: 'main',
  roundNumber: 1,
  atMs: NOON,
  trigger: 'auto',
  model: 'model-a',
  contextBeforeTokens: 160_000,
  contextAfterTokens: 20_000,
  costUsd: 0.25,
  isCostEstimated: true,
  isCostPartial: false,
  ...figures,
})

export const copy = (sessionId, { session = {}, ...rest } = {}) => ({
  ...named(sessionId),
  body: JSON.stringify({ of: sessionId }),
  requests: [request(`${sessionId}-request`)],
  rounds: [round(`${sessionId}-round`)],
  ...rest,
  session: {
    startedAtMs: NOON,
    endedAtMs: NOON + 60_000,
    recordCount: 10,
    hasMainLane: true,
    isAutomated: false,
    repository: 'shop',
    branch: 'main',
    outcome: 'committed',
    peakContextTokens: 160_000,
    ...session,
  },
})

export async function open(url) {
  const team = await connect(url)
  onTestFinished(() => team.close())
  return team
}

/** A new machine with its own connection, which keeps track of its token. */
export async function join(url, name = 'laptop') {
  const team = await open(url)
  const machine = {
    team,
    id: randomUUID(),
    token: randomUUID(),
    async push(copies, withdrawn = []) {
      const nextToken = randomUUID()
      const isPushed = await team.push(machine.id, { token: machine.token, nextToken }, copies, withdrawn)
      if (isPushed) machine.token = nextToken
      return isPushed
    },
    pull: (afterRevision = 0) => team.pull(machine.id, afterRevision),
  }
  await team.addMachine({ id: machine.id, name, token: machine.token })
  return machine
}

export async function waitForBlocked(database, count = 1) {
  const blocked = () => database.query('select from pg_locks where not granted')
  while ((await blocked()).length < count) await new Promise((resolve) => setTimeout(resolve, 10))
}
