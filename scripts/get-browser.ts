import { spawnSync } from 'node:child_process'
import { BROWSER_INSTALLERS, findBrowser } from './find-browser.js'

for (const installer of BROWSER_INSTALLERS) {
  if (findBrowser()) break
  console.error(`The browser tests need Chromium. Trying: ${installer}`)
  spawnSync(installer, { shell: true, stdio: 'inherit' })
}

if (!findBrowser()) {
  console.error(
    'No Chromium found. Install it (on Debian: sudo apt-get install chromium), or set CHROMIUM_PATH to Chrome or Chromium.',
  )
  process.exit(1)
}
