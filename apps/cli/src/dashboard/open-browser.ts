/** Opens the dashboard signed in. Every user can read a process's arguments, so the token is never among them. */
import { writeFileSync } from 'node:fs'
import { release } from 'node:os'
import { join } from 'node:path'
import type { Access } from '@tidemark/server/guard'
import { canTellPeers } from '@tidemark/server/peer'
import open from 'open'
import { temporaryFolder } from '../setup.ts'

/** A page that only this user can read, and that forwards to the address. */
export function writeForwardingPage(address: string): string {
  const path = join(temporaryFolder(), 'tidemark.html')
  const page = `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=${address}">
<title>Tidemark</title>
<a href="${address}">Open Tidemark</a>
`
  writeFileSync(path, page, { mode: 0o600 })
  return path
}

export async function openBrowser(
  origin: string,
  port: number,
  { token, launchCode }: Access,
): Promise<void> {
  // Under WSL the browser runs in Windows, where Linux cannot see whose it is.
  const isWsl = /microsoft/i.test(release())
  // An address is better where it is safe: a browser from a snap or a flatpak cannot read private files.
  const canUseAddress = !isWsl && (await canTellPeers(port))
  await open(
    canUseAddress ? `${origin}/?launch=${launchCode}` : writeForwardingPage(`${origin}/?token=${token}`),
  )
}
