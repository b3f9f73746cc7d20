/** Asking a running server all that its pages can ask. */
import { basename } from 'node:path'
import { ROUTES } from '../../apps/server/src/routes/all.ts'

const PER_ROUND = /\/(?:summary|payback|ledger)$/
const REQUIRED_VALUES = {
  search: { q: 'test' },
  cohorts: { cohort: 'agent:codex' },
  place: { requestIndex: '0' },
}

async function ask({ url, headers }, path: string, values = REQUIRED_VALUES[basename(path)]) {
  const response = await fetch(`${url}${path}?${new URLSearchParams(values).toString()}`, { headers })
  return { path, status: response.status, body: await response.json() }
}

async function askOfSession(server, { agent, sessionId }) {
  const paths = ROUTES.filter(({ params }) => params).map(({ path }) =>
    path.replace(':agent', agent).replace(':sessionId', encodeURIComponent(sessionId)),
  )
  const { body } = await ask(server, paths[0])
  const rounds = (body.lanes ?? []).flatMap(({ lane, rounds: own }) =>
    own.map(({ recordId, roundNumber }) => ({ lane, recordId, roundNumber })),
  )
  return Promise.all(
    paths.flatMap((path) =>
      PER_ROUND.test(path) ? rounds.map((round) => ask(server, path, round)) : ask(server, path),
    ),
  )
}

export async function askEveryRoute(server) {
  const overall = ROUTES.filter(({ params }) => !params)
  const replies = await Promise.all(overall.map(({ path }) => ask(server, path)))
  const { body } = await ask(server, '/api/v1/sessions', { limit: '1000' })
  for (const session of body.items ?? []) replies.push(...(await askOfSession(server, session)))
  return replies
}
