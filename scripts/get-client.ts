// Installs the named clients, unless they are in the cache.
import { spawnSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { CLIENTS, type ClientName, clientFolder, findClient } from './find-client.ts'

const missing = (process.argv.slice(2) as ClientName[]).filter((name) => !findClient(name))
const pinned = (name: ClientName) => `${CLIENTS[name].package}@${CLIENTS[name].version}`

if (missing.length > 0) console.error("The hook's tests run real clients. Installing from npm:")
for (const name of missing)
  console.error(`  ${pinned(name)} (${CLIENTS[name].megabytes} MB) into ${clientFolder(name)}`)

for (const name of missing) {
  mkdirSync(clientFolder(name), { recursive: true })
  spawnSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund ${pinned(name)}`, {
    cwd: clientFolder(name),
    shell: true,
    stdio: 'inherit',
  })
  if (!findClient(name)) {
    console.error(`Could not install ${pinned(name)} for this platform.`)
    process.exit(1)
  }
}
