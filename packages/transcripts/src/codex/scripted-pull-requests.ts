/** Some clients record only a script and what it printed, and not the commands that it ran. */
import { linkPullRequest } from '../session-metadata.ts'
import type { Reading, State } from './state.ts'

const OPENS = /(?:["'`]|&& |; |\\n|\n)(?:gh pr|glab mr) create\b/
/** An address on a line of its own, also where the script printed its command's result as JSON. */
const PRINTED_ADDRESS = /(?<=^|\\n|"output":")https?:\/\/[^\s"\\]{1,500}\/\d+(?=$|\\n|")/gm

/** A slow command's output comes with a later poll. */
export function noteScript(state: State, name: string, text: string): void {
  const isPoll = name === 'wait' || (name === 'exec' && text.includes('write_stdin'))
  state.isOpeningPullRequest = (name === 'exec' && OPENS.test(text)) || (isPoll && state.isOpeningPullRequest)
}

export function readScriptOutput({ state, recorder }: Reading, text: string): void {
  if (!state.isOpeningPullRequest || /already exists|create failed/.test(text)) return
  for (const [url] of text.matchAll(PRINTED_ADDRESS))
    linkPullRequest(state.metadata, url, recorder.place.atMs)
}
