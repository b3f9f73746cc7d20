/** The 68 MB session in a real browser. */
import { chromium, type Page } from '@playwright/test'
import { findBrowser } from '../../scripts/find-browser.js'
import { percentile, type Server } from './server.ts'

const RUN_COUNT = 5
const LINE = 'path[data-series="context"]'

/** From the start of the navigation to the frame after the line exists. */
const DRAWN_AT_MS = `new Promise((resolve) => {
  const look = () => requestAnimationFrame(document.querySelector('${LINE}') ? () => resolve(performance.now()) : look)
  look()
})`

/** One step of the wheel a frame, in and out again. */
const ZOOM_FRAMES = `(async () => {
  const line = document.querySelector('${LINE}')
  const box = line.getBoundingClientRect()
  const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2]
  const frames = []
  for (let step = 0, lastMs = await new Promise(requestAnimationFrame); step < 120; step++) {
    const wheel = { ctrlKey: true, deltaY: step < 60 ? -5 : 5, clientX, clientY, bubbles: true, cancelable: true }
    document.elementFromPoint(clientX, clientY).dispatchEvent(new WheelEvent('wheel', wheel))
    const nowMs = await new Promise(requestAnimationFrame)
    frames.push({ ms: nowMs - lastMs, shape: line.getAttribute('d') })
    lastMs = nowMs
  }
  return { timesMs: frames.map(({ ms }) => ms), shapeCount: new Set(frames.map(({ shape }) => shape)).size }
})()`

async function zoom(page: Page): Promise<number[]> {
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' })
  const { timesMs, shapeCount } = await page.evaluate<{ timesMs: number[]; shapeCount: number }>(ZOOM_FRAMES)
  if (shapeCount < 30) throw new Error('The chart did not zoom.')
  return timesMs
}

/** What other requests take while a slow one is being answered. */
async function timeBeside(server: Server, slowPath: string): Promise<string> {
  const others = ['/api/internal/sessions', `/api/internal${server.largeSessionPath}/transcript`]
  await server.rest()
  for (const path of others) await server.timeMs(path)
  const slow = { isDone: false }
  const slowMs = server
    .timeMs(`/api/internal${server.largeSessionPath}${slowPath}`)
    .finally(() => (slow.isDone = true))
  const timesMs: number[] = []
  while (!slow.isDone) for (const path of others) timesMs.push(await server.timeMs(path))
  return `${Math.round(await slowMs)} ms from cold; other requests meanwhile, p95 ${percentile(timesMs, 0.95)} ms`
}

export async function measureChart(server: Server): Promise<string[]> {
  const browser = await chromium.launch({ executablePath: findBrowser() })
  const drawnMs: number[] = []
  const drawnAgainMs: number[] = []
  const framesMs: number[] = []
  try {
    while (drawnMs.length < RUN_COUNT) {
      await server.rest()
      for (const timesMs of [drawnMs, drawnAgainMs]) {
        // Each page has a cache of its own.
        const page = await browser.newPage({ extraHTTPHeaders: server.headers })
        await page.goto(server.url + server.largeSessionPath, { waitUntil: 'commit' })
        timesMs.push(await page.evaluate<number>(DRAWN_AT_MS))
        framesMs.push(...(await zoom(page)))
        await page.close()
      }
    }
  } finally {
    await browser.close()
  }
  return [
    `Chart of the largest session, from cold: median ${percentile(drawnMs, 0.5)} ms, at most ${percentile(drawnMs, 1)} ms`,
    `Opened again: median ${percentile(drawnAgainMs, 0.5)} ms, at most ${percentile(drawnAgainMs, 1)} ms`,
    `Frames while zooming: median ${percentile(framesMs, 0.5)} ms, p95 ${percentile(framesMs, 0.95)} ms`,
    `Its handoff: ${await timeBeside(server, '/handoff')}`,
    `Its facts: ${await timeBeside(server, '/ledger?lane=main&roundNumber=8')}`,
  ]
}
