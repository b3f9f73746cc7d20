/** From a pulled copy to the rows that the index stores. */
import { ROUND_LINK } from '@tidemark/analysis/sessions'
import type { PulledSession } from '@tidemark/store/team'
import { hashKey, READERS } from '@tidemark/transcripts'
import { parseJson } from '@tidemark/transcripts/json'
import { Body, BODY_SHAPE, isWithinBodyLimits, Key } from './body.ts'
import type { SessionName } from './team.ts'

/** Null for a copy that this version cannot use. */
export function readBody(
  { agent, sessionId }: SessionName,
  text: string,
  machineName: string,
): PulledSession | null {
  const isKnown = READERS.some((reader) => reader.agent === agent) && Key.safeParse(sessionId).success
  const body = isKnown && isWithinBodyLimits(text) && Body.safeParse(parseJson(text)).data
  if (!body) return null
  const { folders, transcripts, figures } = body
  const machine = machineName.replace(/[\\/:\p{C}]/gu, ' ')
  // It stands where a working folder would, and is never a path on this machine.
  const nameFolder = (place: number | null): string | null => {
    const folder = place === null ? undefined : folders[place]
    return folder ? `${folder.name ?? `folder ${folder.key.slice(-6)}`} on ${machine}` : null
  }
  return {
    agent,
    sessionId,
    digest: hashKey(`${BODY_SHAPE} ${machine} ${text}`),
    transcripts: transcripts.map(
      ({ stem, metadata: { driver, ...metadata }, requests, rounds, itemKeys }) => {
        const home = metadata.cwd === null ? undefined : folders[metadata.cwd]
        return {
          stem,
          itemKeys,
          metadata: {
            ...metadata,
            cwd: nameFolder(metadata.cwd),
            remote: (home?.isRemote && home.name) || undefined,
            isAutomated: driver && driver === 'script',
            hidesBranchChanges: metadata.hidesBranchChanges || undefined,
            hidesRounds: metadata.hidesRounds || undefined,
            customTitle: null,
            generatedTitle: null,
            laneLabels: {},
          },
          rows: {
            requests: requests.map((row) =>
              Object.assign(row, { locator: row.locator ?? '', cwd: nameFolder(row.cwd) }),
            ),
            rounds: rounds.map(({ sameAs, ...row }) => ({
              ...row,
              locator: sameAs === null ? '' : ROUND_LINK + sameAs,
              summary: null,
              focus: null,
              preservedRecordKeys: null,
            })),
            items: [],
          },
        }
      },
    ),
    figures: figures && {
      ...figures,
      pullRequests: figures.pullRequests.map((clue) => ({ ...clue, cwd: nameFolder(clue.cwd) })),
    },
  }
}
