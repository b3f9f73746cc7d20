/** Standing config by project: its size over time, its pieces, and those that were loaded for nothing. */
import { type Balance, type Piece, pieceKey, usedKey } from '@tidemark/analysis/causes'
import { sumMoney } from '@tidemark/analysis/cost'
import { groupBy, medianOf, sortBy, sumOf } from '@tidemark/analysis/lists'
import type { ProjectStanding, StandingPiece } from '@tidemark/contract/pages/window'
import { readStored } from '@tidemark/store/database'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { localDay, toInstant } from '../dates.ts'
import { projectFinder } from '../projects.ts'
import { loadOwners } from '../sessions.ts'
import { estimateMoney, type SessionStart, sumBalances } from './balances.ts'

/** In fewer sessions than this, not being used says little. */
const MIN_IDLE_SESSIONS = 3

type Opened = SessionStart & { tokens: number }
type Loaded = Pick<Balance, 'usd' | 'floorUsd' | 'unpricedTokens'> & { sessionCount: number }

/** `idle` are the pieces worth turning off, each with the least that this would have saved. */
export type MeasuredProject = ProjectStanding & { idle: (Loaded & { key: string })[] }

const isCalledByName = ({ part, name }: Piece): boolean =>
  name !== null && (part === 'skills' || part === 'mcp')

/** A script often loads far less than a person does, so its sessions count only where there are no others. */
function medianTokensOf(opened: Opened[]): number {
  const attended = opened.filter(({ session }) => !session.isAutomated)
  return Math.round(medianOf((attended.length > 0 ? attended : opened).map(({ tokens }) => tokens)) ?? 0)
}

/** Pieces are sized from their text, so together they can exceed what was recorded. */
function fitPieces(opened: Opened): Piece[] {
  const pieces = readStored((): Piece[] => JSON.parse(opened.piecesJson))
  const scale = Math.min(1, opened.tokens / (sumOf(pieces, ({ tokens }) => tokens) || 1))
  return pieces.map((piece) => ({ ...piece, tokens: Math.floor(piece.tokens * scale) }))
}

/** By piece key. A piece is sent with every request of the main lane. */
function sumLoaded(alike: Opened[][]): Map<string, Loaded> {
  const loaded = new Map<string, Loaded>()
  for (const sessions of alike) {
    const perToken = sumBalances(sessions.map(({ oneToken }) => oneToken))
    for (const piece of sessions[0] ? fitPieces(sessions[0]) : []) {
      const sum = loaded.get(pieceKey(piece)) ?? { sessionCount: 0, usd: 0, floorUsd: 0, unpricedTokens: 0 }
      sum.sessionCount += sessions.length
      for (const field of ['usd', 'floorUsd', 'unpricedTokens'] as const)
        sum[field] += perToken[field] * piece.tokens
      loaded.set(pieceKey(piece), sum)
    }
  }
  return loaded
}

function measureProject(context: Context, all: SessionStart[]): MeasuredProject[] {
  const opened = all.filter((each): each is Opened => each.tokens !== null)
  const latest = opened.findLast(({ piecesJson }) => piecesJson !== '[]') ?? opened.at(-1)
  if (!latest) return []
  const loaded = sumLoaded([...groupBy(opened, ({ piecesJson }) => piecesJson).values()])
  const uses = groupBy(
    all.flatMap(({ used }) => used),
    (key) => key,
  )
  const pieces = sortBy(fitPieces(latest), ({ tokens }) => tokens, 'desc').map((piece): StandingPiece => {
    const sum = loaded.get(pieceKey(piece))
    return {
      ...piece,
      loadedSessionCount: sum?.sessionCount ?? 0,
      usedSessionCount: isCalledByName(piece) ? (uses.get(usedKey(piece))?.length ?? 0) : null,
      cost: estimateMoney(sum ?? { usd: 0, unpricedTokens: 0 }),
    }
  })
  const unused = pieces.filter(({ usedSessionCount }) => usedSessionCount === 0)
  const byDay = groupBy(
    opened,
    ({ session: { startedAtMs } }) => startedAtMs && new Date(startedAtMs).setHours(0, 0, 0, 0),
  )
  const { key: latestKey, startedAtMs } = latest.session
  const { project, agent, sessionId } = loadOwners(context, [latestKey])(latestKey)
  const { tokens } = latest
  return [
    {
      project,
      agent,
      agentName: readerFor(agent).name,
      sessionCount: opened.length,
      medianTokens: medianTokensOf(opened),
      cost: estimateMoney(sumBalances(all.map(({ standing }) => standing))),
      days: [...byDay].flatMap(([dayMs, sessions]) =>
        dayMs === null ? [] : { day: localDay(dayMs), tokens: medianTokensOf(sessions) },
      ),
      latest: {
        sessionId,
        at: toInstant(startedAtMs),
        tokens,
        unitemisedTokens: tokens - sumOf(pieces, (piece) => piece.tokens),
        pieces,
      },
      unused: {
        skillCount: unused.filter(({ part }) => part === 'skills').length,
        serverCount: unused.filter(({ part }) => part === 'mcp').length,
        tokens: sumOf(unused, (piece) => piece.tokens),
        cost: sumMoney(unused.map(({ cost }) => cost)),
      },
      idle: unused.map(pieceKey).flatMap((key) => {
        const sum = loaded.get(key)
        return sum && sum.sessionCount >= MIN_IDLE_SESSIONS ? { ...sum, key } : []
      }),
    },
  ]
}

/** `starts` are in order of their start. The costliest project comes first. */
export function measureProjects(context: Context, starts: SessionStart[]): MeasuredProject[] {
  const projectOf = projectFinder(context)
  const groups = groupBy(starts, ({ session }) => `${session.agent} ${projectOf(session)?.id}`)
  return sortBy(
    [...groups.values()].flatMap((group) => measureProject(context, group)),
    ({ cost }) => cost.usd,
    'desc',
  )
}
