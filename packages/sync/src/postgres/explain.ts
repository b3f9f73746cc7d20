/** Turns what the driver throws into something that a user can act on. */
import { DatabaseError } from 'pg'
import { z } from 'zod'
import { SyncError } from '../team.ts'

const TRY_AGAIN = 'Try again later.'

/** By SQLSTATE, or its class. */
const ADVICE_BY_STATE: Record<string, string> = {
  '28P01': 'Check the role and its password.',
  '28000': "Check the role, sslmode and the server's pg_hba.conf.",
  '3D000': 'Check the name of the database, or create it.',
  '42501': "Ask the database's owner: see Roles in docs/team.md.",
  '42P07': 'Give Tidemark a database of its own.',
  '55P03': `Another sync of yours, or an upgrade, is under way. ${TRY_AGAIN}`,
  '40': TRY_AGAIN,
  '53': 'The server is short of space, memory or connections.',
  '57': TRY_AGAIN,
}

function adviceFor(error: unknown, said: string): string {
  if (error instanceof DatabaseError) {
    const state = error.code ?? ''
    return ADVICE_BY_STATE[state.padEnd(5, '0')] ?? ADVICE_BY_STATE[state.slice(0, 2)] ?? ''
  }
  if (/does not support SSL/.test(said))
    return 'Turn on TLS there, or add sslmode=disable to the URL if you trust the network.'
  if (/altnames/.test(said))
    return 'Use the host name that is on its certificate, or sslmode=verify-ca with sslrootcert=FILE.'
  if (/certificate/i.test(said))
    return "If the certificate is private, add sslrootcert=FILE to the URL, with it or its authority's."
  return 'Check the address, and that the server is running.'
}

/** For words that the server chose, since they go to a terminal. */
export const toPrintable = (text: string): string => text.replace(/\p{C}+/gu, ' ').slice(0, 300)

/** The result has no `cause`, which a log would print. */
export function explain(error: unknown, address: string, password: string | undefined): SyncError {
  if (error instanceof SyncError) return error
  if (error instanceof z.ZodError)
    return new SyncError(`PostgreSQL at ${address} gave an answer that Tidemark's schema does not allow.`)
  // A host with several addresses fails with one error for each.
  const first: unknown = error instanceof AggregateError ? error.errors[0] : error
  // Node's own advice on certificates names a flag that the command does not take.
  const said = (first instanceof Error ? first.message : String(first)).replace(/; if the root CA .*/, '')
  // Stars in its place would give away a password that is also the role's name, so all the words are left out.
  const reason = password && said.includes(password) ? '' : `: ${toPrintable(said).replace(/[. ]+$/, '')}`
  return new SyncError(`Could not use PostgreSQL at ${address}${reason}. ${adviceFor(first, said)}`.trim())
}
