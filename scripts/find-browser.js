import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'

/** `npm test` looks for a browser before it installs Playwright. */
function playwrightBrowsers() {
  if (!existsSync(join(import.meta.dirname, '../node_modules/@playwright/test'))) return []
  return [createRequire(import.meta.url)('@playwright/test').chromium.executablePath()]
}

/**
 * `CHROMIUM_PATH`, else `chromium` on the `PATH`, else Playwright's own download.
 * @returns {string | undefined}
 */
export function findBrowser() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'))
  return onPath.find(existsSync) ?? playwrightBrowsers().find(existsSync)
}

/** Tried in this order. */
export const BROWSER_INSTALLERS = [
  ...(process.getuid?.() === 0 ? ['apt-get update -qq && apt-get install -y -qq chromium'] : []),
  'playwright install chromium',
]
