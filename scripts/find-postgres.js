// Where PostgreSQL's server is, for the tests of syncing. `run.js` asks too, so this is plain JavaScript.
import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'

const DEBIAN_FOLDER = '/usr/lib/postgresql'

export const NO_POSTGRES =
  'They need `initdb` from PostgreSQL 15 or later on the PATH, or on Debian: apt-get install postgresql'

/** The folder of its programs, if there is one. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : []
  const initdb = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions
      .toSorted((a, b) => Number(b) - Number(a))
      .map((version) => join(DEBIAN_FOLDER, version, 'bin')),
  ]
    .flatMap((folder) => [join(folder, 'initdb'), join(folder, 'initdb.exe')])
    .filter((path) => existsSync(path))
    .map((path) => dirname(realpathSync(path)))
  // A client-only install can have `initdb` without the server.
  return initdb.find((folder) => ['postgres', 'postgres.exe'].some((name) => existsSync(join(folder, name))))
}
