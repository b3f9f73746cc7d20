import { spawnSync } from 'node:child_process'

const TIMEOUT_MS = 3000

/** Git also knows what the user and scripts changed. Null outside a repository. */
export function listUncommitted(folder: string): string[] | null {
  const { status, stdout } = spawnSync(
    'git',
    ['--no-optional-locks', 'status', '--porcelain', '--no-renames', '-z'],
    {
      cwd: folder,
      encoding: 'utf8',
      timeout: TIMEOUT_MS,
    },
  )
  return status === 0 ? Array.from(stdout.matchAll(/...([^\0]+)\0/g), ([, path = '']) => path) : null
}
