// Installs the named clients, unless they are in the cache.
import { spawnSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { type ClientName, clientFolder, findClient, pinnedPackage } from './find-client.js'

const missing = (process.argv.slice(2) as ClientName[]).filter((name) => !findClient(name))

for (const name of missing) {
  mkdirSync(clientFolder(name), { recursive: true })
  spawnSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund ${pinnedPackage(name)}`, {
    cwd: clientFolder(name),
    shell: true,
    stdio: 'inherit',
  })
  if (!findClient(name)) {
    console.error(`Could not install ${pinnedPackage(name)} for this platform.`)
    process.exit(1)
  }
}
