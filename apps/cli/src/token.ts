/** The server's token. It is kept in the data folder, so that bookmarks and scripts outlast a restart. */
import { randomBytes } from 'node:crypto'
import { chmodSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { prepareDataDir } from '@tidemark/store/database'

const TOKEN = /^[\w-]{16,}$/
const WAIT_MS = 20
const MAX_WAIT_COUNT = 100

export function randomToken(): string {
  return randomBytes(24).toString('hex')
}

/** Of several processes that start together, one creates the file and all read the same token from it. */
export async function loadToken(dataDir: string): Promise<string> {
  const path = join(dataDir, 'token')
  prepareDataDir(dataDir)
  try {
    writeFileSync(path, `${randomToken()}\n`, { flag: 'wx', mode: 0o600 })
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
  }
  const { uid, mode } = statSync(path)
  if (uid !== process.geteuid?.() && uid !== statSync(dataDir).uid)
    throw new Error(`${path} belongs to another user. Choose a folder of your own with --data-dir.`)
  // A copied folder may have lost its modes.
  if (mode & 0o077) chmodSync(path, 0o600)

  const read = (): string => readFileSync(path, 'utf8').trim()
  // Its creator may not have written it yet. If it stays empty, that one was killed or met a full disk.
  for (let count = 0; read() === '' && count < MAX_WAIT_COUNT; count++) await sleep(WAIT_MS)
  if (read() === '') writeFileSync(path, `${randomToken()}\n`)
  const token = read()
  if (!TOKEN.test(token)) throw new Error(`${path} holds no token. Delete it, and Tidemark makes a new one.`)
  return token
}
