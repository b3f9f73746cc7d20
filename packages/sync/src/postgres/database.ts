/** One connection, which runs transactions in turn and is opened again after any failure. */
import { Client } from 'pg'
import { SyncError } from '../team.ts'
import { explain } from './explain.ts'
import { readPassword } from './password-file.ts'
import { readSettings } from './settings.ts'

/** The rows are as the server sent them, so their shape has yet to be checked. */
export type Query = (sql: string, values?: unknown[]) => Promise<unknown[]>

export type Database = {
  transact<Result>(work: (query: Query) => Promise<Result>): Promise<Result>
  close(): Promise<void>
}

const LOCK_TIMEOUT_MS = 30_000
const GOODBYE_TIMEOUT_MS = 1000

/** The server rolls back what is unfinished. One that has gone silent never answers the goodbye. */
async function hangUp(client: Client): Promise<void> {
  const timer = setTimeout(() => client.connection.stream.destroy(), GOODBYE_TIMEOUT_MS)
  await client.end()
  clearTimeout(timer)
}

export function openDatabase(url: string): Database {
  const settings = readSettings(url, process.env)
  // Set for each transaction, so that no default of the role's and no pooler in between can change them.
  const begin = `begin isolation level read committed;
    set local search_path = tidemark, pg_temp;
    set local lock_timeout = ${LOCK_TIMEOUT_MS};
    set local statement_timeout = ${settings.query_timeout};
    set local idle_in_transaction_session_timeout = ${settings.query_timeout}`
  let password = settings.password
  let current: Client | undefined
  let lastTurn: Promise<unknown> = Promise.resolve()
  let isClosed = false

  function createClient(): Client {
    const client: Client = new Client({
      ...settings,
      password: () => (password = settings.password ?? readPassword(client, process.env)),
    })
    // A query that is under way rejects by itself.
    client.on('error', () => {
      if (current === client) current = undefined
    })
    return client
  }

  async function run<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    let client = current
    try {
      if (!client) {
        client = current = createClient()
        await client.connect()
      }
      const connected = client
      await client.query(begin)
      const result = await work(async (sql, values) => (await connected.query(sql, values)).rows)
      await client.query('commit')
      return result
    } catch (error) {
      current = undefined
      if (client) await hangUp(client)
      throw explain(error, `${settings.host}:${settings.port}`, password)
    }
  }

  return {
    transact(work) {
      if (isClosed) return Promise.reject(new SyncError('The connection to PostgreSQL is closed.'))
      const turn = lastTurn.then(() => run(work))
      lastTurn = turn.catch(() => undefined)
      return turn
    },
    async close() {
      isClosed = true
      await lastTurn
      if (current) await hangUp(current)
    },
  }
}
