/** The only code that opens a connection. */
import type { Team } from '../team.ts'
import { openDatabase, type Query } from './database.ts'
import { listForgotten, listMachines, listOwnSessions, pull } from './reads.ts'
import { migrate, readRole, requireCurrentSchema } from './schema.ts'
import { addMachine, forget, push, renameMachine, unforget } from './writes.ts'

export async function connect(url: string): Promise<Team> {
  const database = openDatabase(url)
  /** The schema can be upgraded while a dashboard stays connected, so each transaction checks it. */
  const inTransaction =
    <Args extends unknown[], Result>(work: (query: Query, ...args: Args) => Promise<Result>) =>
    (...args: Args): Promise<Result> =>
      database.transact(async (query) => {
        await requireCurrentSchema(query)
        return work(query, ...args)
      })
  return {
    ...(await database.transact(readRole)),
    listMachines: inTransaction(listMachines),
    addMachine: inTransaction(addMachine),
    renameMachine: inTransaction(renameMachine),
    push: inTransaction(push),
    listOwnSessions: inTransaction(listOwnSessions),
    listForgotten: inTransaction(listForgotten),
    forget: inTransaction(forget),
    unforget: inTransaction(unforget),
    pull: inTransaction(pull),
    close: () => database.close(),
  }
}

/** Sets up or upgrades the schema. Resolves to the lines to show the user. */
export async function initSchema(url: string): Promise<string[]> {
  const database = openDatabase(url)
  try {
    return await database.transact(migrate)
  } finally {
    await database.close()
  }
}
