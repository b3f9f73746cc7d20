/** From a line appended to a 500 MB transcript to the change on screen, in a real browser. */
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium, type Page } from '@playwright/test'
import { largeSession } from '@tidemark/simulator'
import { findBrowser } from '../../scripts/find-browser.js'
import { percentile, type Server, startServer } from './server.ts'

/** Of the 68 MB session. */
const SCALE = 7.4
const RUN_COUNT = 7
/** About the time between two requests of a working agent. */
const PAUSE_MS = 5000
const PATIENCE = { timeout: 60_000 }

type Look = (page: Page) => Promise<string | null>

const PAGES: [name: string, path: (server: Server) => string, look: Look][] = [
  [
    'Overview',
    () => '/',
    (page) =>
      page
        .getByRole('region', { name: 'Live sessions' })
        .textContent(PATIENCE)
        .then((text) => /\d+k in context/.exec(text ?? '')?.[0] ?? null),
  ],
  [
    'its own page',
    ({ largeSessionPath }) => largeSessionPath,
    (page) => page.locator('path[data-series="context"]').first().getAttribute('d', PATIENCE),
  ],
]

export async function measureAppend(folder: string): Promise<string[]> {
  const transcript = largeSession(Date.now(), SCALE).write(join(folder, 'home'))
  const server = await startServer(folder)
  const browser = await chromium.launch({ executablePath: findBrowser() })
  const lines = [`Append to ${Math.round(transcript.bytes / 1e6)} MB of ${transcript.recordCount} records:`]
  try {
    for (const [name, path, look] of PAGES) {
      const page = await browser.newPage({ extraHTTPHeaders: server.headers })
      await page.goto(server.url + path(server))
      const timesMs: number[] = []
      // The first append makes it the latest session.
      for (let run = 0; run <= RUN_COUNT; run++) {
        await sleep(PAUSE_MS)
        const before = await look(page)
        const startMs = performance.now()
        transcript.wait(Math.max(0, Date.now() - transcript.nowMs))
        transcript.reply({ contextTokens: transcript.contextTokens + 5000 }).write(join(folder, 'home'))
        while (run > 0 && (await look(page)) === before) {
          if (performance.now() - startMs > PATIENCE.timeout) throw new Error(`Nothing changed on ${name}.`)
          await sleep(25)
        }
        if (run > 0) timesMs.push(performance.now() - startMs)
      }
      lines.push(`On ${name}: median ${percentile(timesMs, 0.5)} ms, at most ${percentile(timesMs, 1)} ms`)
      await page.close()
    }
  } finally {
    await browser.close()
    await server.stop()
  }
  return lines
}
