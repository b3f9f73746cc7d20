/** What the hook would have handed over after each real round, from the transcript as it then stood. */
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Lane, Round } from '@tidemark/analysis/sessions'
import { openContext } from '@tidemark/hook/context-saver/main'
import { querySessions } from '@tidemark/store/queries'
import { type LoadedSession, loadFamily } from '@tidemark/store/sightings'
import { type IndexedHome, scratchFolder } from '../support/index-home.ts'

export type ReplayedRound = {
  loaded: LoadedSession
  lane: Lane
  round: Round
  note: string
  transcriptPath: string
}

/** A copy that ends before the round, beside the sessions that it may have come from. */
function cutBefore(path: string, { locator }: { locator: string }): string {
  const folder = join(scratchFolder(), 'project')
  mkdirSync(folder)
  for (const name of readdirSync(dirname(path)))
    if (name !== basename(path)) symlinkSync(join(dirname(path), name), join(folder, name))
  writeFileSync(join(folder, basename(path)), readFileSync(path).subarray(0, Number.parseInt(locator, 10)))
  return join(folder, basename(path))
}

export async function* replayRounds({ store, userCommands }: IndexedHome): AsyncGenerator<ReplayedRound> {
  for (const ref of querySessions(store, {})) {
    const loaded = loadFamily(store, ref, { hasItems: true }).find(({ key }) => key === ref.key)
    const transcript = loaded?.transcripts.find(({ path }) => path.endsWith(`${ref.sessionId}.jsonl`))
    const lane = loaded?.session.lanes[0]
    if (!loaded || !transcript || !lane) continue
    for (const round of lane.rounds) {
      const sighting = transcript.rounds.find(({ recordId }) => recordId === round.recordId)
      if (round.isInherited || round.summary === null || round.requestsBefore === 0 || !sighting) continue
      const transcriptPath = cutBefore(transcript.path, sighting)
      const live = {
        agent: 'claude-code',
        sessionId: ref.sessionId,
        transcriptPath,
        projectFolder: dirname(transcriptPath),
        windowTokens: null,
      }
      const context = await openContext(live, { userCommands, pins: [], agentPart: null })
      yield { loaded, lane, round, transcriptPath, note: context?.writeNote(null) ?? '' }
    }
  }
}
