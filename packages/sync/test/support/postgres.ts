import { beforeAll, describe } from 'vitest'
import { findPostgres } from '../../../../scripts/find-postgres.js'
import { type Server, startServer } from './server.ts'

export { openClient, PASSWORD, runSql, type Server, type TestDatabase } from './server.ts'

const isRequired = Boolean(process.env.TIDEMARK_REQUIRE_POSTGRES)

/** A suite with a server of its own, which its tests and hooks can use. Without PostgreSQL it is skipped, unless it is required. */
export function describeWithPostgres(name: string, defineTests: (server: Server) => void): void {
  describe.skipIf(!isRequired && !findPostgres())(name, () => {
    const server = {} as Server
    beforeAll(async () => {
      Object.assign(server, await startServer())
      return server.remove
    })
    defineTests(server)
  })
}
