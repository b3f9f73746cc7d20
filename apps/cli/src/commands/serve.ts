import { buildApp } from '@tidemark/server/app'
import { type Access, isLoopback } from '@tidemark/server/guard'
import { BUILT } from '../built.ts'
import { followAgentSettings, followConfig } from '../dashboard/follow-settings.ts'
import { startIndexer } from '../dashboard/indexer.ts'
import { listen, originOf } from '../dashboard/listen.ts'
import { openBrowser } from '../dashboard/open-browser.ts'
import { printProgress } from '../dashboard/print-progress.ts'
import { startReports } from '../dashboard/reports.ts'
import { restartIndexerWhenDue } from '../dashboard/restart-indexer.ts'
import { loadSetup, type SharedFlags } from '../setup.ts'
import { waitForStopSignal } from '../signals.ts'
import { print, warn } from '../terminal/output.ts'
import { loadToken, randomToken } from '../token.ts'

type ServeFlags = SharedFlags & { port?: number; host: string; open: boolean; demo?: true }

export async function runServe(flags: ServeFlags): Promise<void> {
  const setup = flags.demo ? await (await import('../dashboard/demo.ts')).demoSetup() : await loadSetup(flags)
  const reports = await startReports(setup)
  const indexer = startIndexer(setup.indexer, flags.demo === true)
  try {
    await indexer.ready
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
      feed: indexer,
      access,
      webFolder: BUILT.webFolder,
      version: BUILT.version,
    })
    const port = await listen(app, host, flags.port)
    const origin = originOf(host, port)
    const stopped = waitForStopSignal()
    const stops = [
      restartIndexerWhenDue(setup.indexer.dataDir, indexer),
      followAgentSettings(setup, indexer),
      ...(flags.demo ? [] : [followConfig(flags, setup, reports, indexer)]),
    ]
    print(`${origin}/?token=${access.token}`)
    if (!access.isLoopbackOnly)
      warn(
        'Listening beyond this machine, without encryption. Anyone with the address above can read your sessions.',
      )
    printProgress(indexer, setup)
    if (flags.open)
      await openBrowser(origin, port, access).catch(() =>
        warn('Could not open a browser. Open the address above yourself.'),
      )
    await stopped
    for (const stop of stops) stop()
    await app.close()
  } finally {
    await reports.stop()
    await indexer.stop()
  }
}
