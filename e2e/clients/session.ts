/** Works a real client through its own terminal interface, only ever with a scratch home and the mock API. */
import { mkdirSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { clientFolder, findClient } from '../../scripts/find-client.js'
import type { Place } from '../client/client.ts'
import type { Reply } from '../client/mock-api.ts'
import type { Driver } from './driver.ts'
import { type Script, startMockApi } from './mock/api.ts'
import { openTerminal } from './terminal.ts'

export type Session = Awaited<ReturnType<typeof startSession>>
export type SessionOptions = {
  /** What the mock answers when it is asked for a summary. */
  summary?: string
  /** Wait for an earlier reply to be shown before typing: Gemini CLI takes a prompt before it has the history. */
  resumes?: boolean
  /** How the user answers a client that asks about a new hook. By default they trust it. */
  trustsHooks?: boolean
  args?: string[]
}

/** A client drops its sign of work for a moment between two steps. */
const SETTLE_MS = 1000
/** An Enter that follows other keys at once is taken for part of a paste. */
const KEY_GAP_MS = 300
const ENTER_AGAIN_MS = 3000

function cleanEnvironment({ agent }: Driver, { home }: Place, apiUrl: string) {
  const temporary = join(home, 'tmp')
  mkdirSync(temporary, { recursive: true })
  return {
    PATH: dirname(process.execPath) + delimiter + process.env.PATH,
    HOME: home,
    TMPDIR: temporary,
    SHELL: '/bin/bash',
    NODE_COMPILE_CACHE: join(clientFolder(agent), 'compiled'),
    LANG: 'C.UTF-8',
    // The mock refuses to be a proxy, which stops whatever a client's own switches leave on.
    HTTP_PROXY: apiUrl,
    HTTPS_PROXY: apiUrl,
    NO_PROXY: '127.0.0.1,localhost',
  }
}

/** Returns as soon as the client is started. Call `ready` before typing, and `kill` in the end. */
export async function startSession(driver: Driver, place: Place, options: SessionOptions = {}) {
  const program = findClient(driver.agent)
  if (!program) throw new Error(`${driver.agent} is not installed. Run: npm run test:clients`)
  const { summary = 'Work went on.', resumes = false, trustsHooks = true, args = [] } = options
  const script: Script = { replies: [], summary: driver.wrapSummary?.(summary) ?? summary }
  const api = await startMockApi((asked) => driver.purposeOf(asked), script)
  const launch = driver.launch(place, api.url)
  const terminal = openTerminal(
    program,
    [...(resumes ? driver.resumeArgs : []), ...launch.args, ...args],
    place.project,
    { ...cleanEnvironment(driver, place, api.url), ...launch.variables, ...place.variables },
  )
  const { screen, waitFor, press, stillForMs } = terminal

  const isIdle = () => driver.screens.ready.test(screen()) && !driver.screens.busy.test(screen())

  function settle(what: string, isDone: () => boolean) {
    const since = Date.now()
    return waitFor(what, () => isDone() && Math.min(stillForMs(), Date.now() - since) > SETTLE_MS)
  }
  const idle = () => settle('the client to be idle', isIdle)

  async function ready() {
    const { hookReview } = driver
    const isAsking = () => hookReview?.screen.test(screen()) ?? false
    await settle('the client to start', () => isIdle() || isAsking())
    if (!hookReview || !isAsking()) return
    press(trustsHooks ? hookReview.trust : hookReview.decline)
    await settle('the question about hooks to go', () => isIdle() && !isAsking())
  }

  /** Pastes a prompt or command, and presses Enter until the client takes it. Open a dialog with `press`. */
  async function enter(line: string) {
    // Of a long paste, a client shows only the end or a placeholder.
    const signs = [
      line.split('\n')[0].slice(0, 20),
      line.trim().replace(/^[^]*\s/, ''),
      /\[(?:Saved )?paste/i,
    ]
    const timesShown = () => signs.reduce((count, sign) => count + screen().split(sign).length, 0)
    const timesBefore = timesShown()
    press(`\x1b[200~${line}\x1b[201~`)
    await waitFor(`"${line}" to be typed`, () => timesShown() > timesBefore && stillForMs() > KEY_GAP_MS)
    const typed = screen()
    let pressedAt = 0
    await waitFor(`"${line}" to be taken`, () => {
      const hasReacted = screen() !== typed && driver.screens.ready.test(screen())
      if (hasReacted || terminal.hasExited()) return true
      if (Date.now() - pressedAt > ENTER_AGAIN_MS) {
        press('\r')
        pressedAt = Date.now()
      }
      return false
    })
  }

  /** Enters a line, and gives the requests made until `isDone` holds and the client is idle again. */
  async function run(line: string, what: string, isDone: (requests: typeof api.requests) => boolean) {
    const start = api.requests.length
    await enter(line)
    await waitFor(what, () => isDone(api.requests.slice(start)))
    await idle()
    return api.requests.slice(start)
  }

  return {
    ...terminal,
    requests: api.requests,
    refused: api.refused,
    ready,
    idle,
    enter,
    /** A prompt and the model's replies to it. With no replies, a command that needs no request. */
    say(prompt: string, replies: Reply[] = []) {
      script.replies.push(...replies)
      const last = replies.at(-1)
      // The start of the last line: a client renders Markdown, wraps, and scrolls.
      const lastLine = last && 'text' in last ? last.text.trim().replace(/^[^]*\n/, '') : ''
      const lastWords = /\w[\w -]{0,20}/.exec(lastLine)?.[0].trim() ?? ''
      const isAnswered = () => script.replies.length === 0 && terminal.shown().includes(lastWords)
      return run(prompt, `the replies to "${prompt}"`, isAnswered)
    },
    compact: (focus = '') =>
      run(`${driver.commands.compact} ${focus}`.trim(), 'a summary to be asked for', (requests) =>
        requests.some(({ purpose }) => purpose === 'summary'),
      ),
    waitUntilShown: (pattern: RegExp) => waitFor(String(pattern), () => pattern.test(terminal.shown())),
    /** Leaves as a user does, so that the client writes out what it still holds. */
    async quit() {
      await enter(driver.commands.quit)
      await waitFor('the client to exit', terminal.hasExited)
    },
    async kill() {
      await terminal.kill()
      api.stop()
    },
  }
}
