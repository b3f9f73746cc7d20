import { createRequire } from 'node:module'
import type { Setting } from './watch.ts'

type Saver = typeof import('../saver/main.ts')

/** The saver is a bundle of its own, beside this one: it holds the secret scanner and the fact ledger. */
export function openContext({ session, settings }: Setting): ReturnType<Saver['openContext']> {
  const saver = createRequire(import.meta.url)('./saver.cjs') as Saver
  return saver.openContext(session, settings.userCommands)
}
