/** Runs Node with no way out: under the recorder, and in an empty network namespace where the system allows one. */
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export const NAMESPACE = ['unshare', '--map-root-user', '--net']
export const hasNamespace = spawnSync(NAMESPACE[0], [...NAMESPACE.slice(1), 'true']).status === 0

export function recordNetwork(folder: string, name: string) {
  const log = join(folder, `${name}.log`)
  const preload = JSON.stringify(join(import.meta.dirname, 'no-network.cjs'))
  return {
    env: { NODE_OPTIONS: `--require ${preload}`, NETWORK_LOG: log },
    /** Each kind of entry, once. */
    entries: () => [...new Set(readFileSync(log, 'utf8').trim().split('\n'))].toSorted(),
  }
}
