import { type AddressInfo, isIPv6 } from 'node:net'
import { recordLauncher } from '@tidemark/hook/upkeep/daily-index'
import { cleanOldFiles } from '@tidemark/hook/upkeep/mask-again'
import { coverage, describeCoverage } from '@tidemark/reports/sources'
import { buildApp } from '@tidemark/server/app'
import { type Access, isLoopback } from '@tidemark/server/guard'
import { closeStore, noteFailure } from '@tidemark/store/database'
import { BUILT } from '../built.ts'
import { DEFAULT_PORT } from '../defaults.ts'
import { followConfig } from '../follow-config.ts'
import { followSettings } from '../follow-settings.ts'
import { type IndexerFeed, startIndexer } from '../indexer-feed.ts'
import { openBrowser } from '../open-browser.ts'
import { openStore } from '../open-index.ts'
import { reportProcesses } from '../report-processes.ts'
import { loadSetup, type Setup, type SharedFlags } from '../setup.ts'
import { waitForStopSignal } from '../signals.ts'
import { tendIndex } from '../tend-index.ts'
import { warnOfSetAside } from '../terminal/damage.ts'
import { print, tell, warn } from '../terminal/output.ts'
import { warnOfProblems } from '../terminal/problems.ts'
import { progressLine } from '../terminal/progress.ts'
import { loadToken, randomToken } from '../token.ts'

type ServeFlags = SharedFlags & { port?: number; host: string; open: boolean; demo?: true }
type App = Awaited<ReturnType<typeof buildApp>>

const NOT_THIS_MACHINE = 'is not an address of this machine. Choose another --host.'

async function listen(app: App, host: string, wantedPort: number | undefined): Promise<number> {
  const port = wantedPort ?? DEFAULT_PORT
  try {
    await app.listen({ host, port })
    return (app.server.address() as AddressInfo).port
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    if (code === 'EADDRINUSE' && wantedPort === undefined) {
      warn(`Port ${port} is in use, so Tidemark takes a free one.`)
      return listen(app, host, 0)
    }
    const explanations: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use. Choose another with --port, or any free one with --port 0.`,
      EACCES: `Port ${port} needs more rights than you have. Choose one above 1023 with --port.`,
      EADDRNOTAVAIL: `${host} ${NOT_THIS_MACHINE}`,
      ENOTFOUND: `${host} ${NOT_THIS_MACHINE}`,
    }
    throw new Error(explanations[code] ?? message, { cause: error })
  }
}

function originOf(host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}`
}

/** Shows the first index in the terminal, and after that only a failure. */
function narrate(feed: IndexerFeed, setup: Setup): void {
  const line = progressLine()
  const { dataDir } = setup.indexer
  let isIndexed = false
  let toldError: string | null = null
  const show = (): void => {
    const { progress } = feed.current()
    if (!isIndexed) line.show(progress)
    if (progress.error !== null && progress.error !== toldError)
      warn(`Indexing has stopped, and will be tried again: ${progress.error}`)
    if (progress.error !== null || progress.phase === 'idle') toldError = progress.error
    if (progress.phase === 'idle' || progress.phase === 'following') warnOfSetAside(dataDir)
    if (isIndexed || progress.phase !== 'idle') return
    isIndexed = true
    try {
      const store = openStore(setup)
      const found = coverage({ store, dataDir })
      void cleanOldFiles(dataDir, store, warn).finally(() => closeStore(store))
      warnOfProblems(found)
      tell(`${describeCoverage(found)} Watching for more; Ctrl+C stops.`)
      if (!setup.indexer.isTemporary) recordLauncher(dataDir, BUILT.launcher)
    } catch (error) {
      if (!noteFailure(dataDir, error)) warn((error as Error).message)
    }
  }
  feed.subscribe(show)
  show()
}

export async function runServe(flags: ServeFlags): Promise<void> {
  const setup = flags.demo ? await (await import('../demo.ts')).demoSetup() : await loadSetup(flags)
  const feed = startIndexer(setup.indexer, flags.demo === true)
  const reports = reportProcesses(setup)
  try {
    await feed.ready
    const host = flags.host.replace(/^\[|\]$/g, '')
    const isTemporary = setup.indexer.isTemporary === true
    const access: Access = {
      token: await loadToken(setup.indexer.dataDir),
      isTemporary,
      launchCode: randomToken(),
      isLoopbackOnly: isLoopback(host),
    }
    const app = await buildApp({
      answer: reports.answer,
      feed,
      access,
      webFolder: BUILT.webFolder,
      version: BUILT.version,
    })
    const port = await listen(app, host, flags.port)
    const origin = originOf(host, port)
    const stopped = waitForStopSignal()
    const unfollow = flags.demo ? null : followConfig(flags, setup, reports, feed)
    const unfollowSettings = followSettings(setup, feed)
    const stopTending = tendIndex(setup.indexer.dataDir, feed)
    print(`${origin}/?token=${access.token}`)
    if (!access.isLoopbackOnly)
      warn(
        'Listening beyond this machine, without encryption. Anyone with the address above can read your sessions.',
      )
    narrate(feed, setup)
    if (flags.open)
      await openBrowser(origin, port, access).catch(() =>
        warn('Could not open a browser. Open the address above yourself.'),
      )
    await stopped
    stopTending()
    unfollow?.()
    unfollowSettings()
    await app.close()
  } finally {
    await reports.stop()
    await feed.stop()
  }
}
