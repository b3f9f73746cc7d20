#!/usr/bin/env node
import { existsSync } from 'node:fs'
import modules, { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'

const main = new URL('../dist/main.cjs', import.meta.url)
const checkoutNode = fileURLToPath(
  new URL(`../node_modules/node/bin/node${process.platform === 'win32' ? '.exe' : ''}`, import.meta.url),
)

// The agent waits for these two, and they need no SQLite.
if (['hook', 'statusline'].includes(process.argv[2] ?? '') && existsSync(main)) {
  createRequire(import.meta.url)('../dist/hook.cjs')
}
// A checkout locks better-sqlite3 13, which crashes below Node-API 10 (Node 20). It also has a newer Node.
else if (Number(process.versions.napi) < 10 && existsSync(checkoutNode)) {
  const { spawn } = await import('node:child_process')
  const child = spawn(checkoutNode, process.argv.with(1, fileURLToPath(import.meta.url)).slice(1), {
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
  })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']))
    process.on(signal, () => child.kill(signal))
  child.on('exit', (code) => process.exit(code ?? 1))
} else if (existsSync(main)) {
  // After a handover, do not outlive a killed parent: this process may hold the indexer's lock.
  process.on('disconnect', () => process.exit(1))
  process.channel?.unref()
  // Node 22 and later keep the compiled bundle, if they can write there. It is a tenth of a short command's time.
  Reflect.get(modules, 'enableCompileCache')?.(fileURLToPath(new URL('.compiled', main)))
  createRequire(import.meta.url)('../dist/main.cjs')
} else {
  console.error('Tidemark is not built yet. Run: npm run setup')
  process.exitCode = 1
}
