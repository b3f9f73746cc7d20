import { createInterface } from 'node:readline/promises'
import { BadQuery } from '@tidemark/reports/errors'

/** Asks a question on the terminal. Any answer but yes counts as no. */
export async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) throw new BadQuery('There is no terminal to ask on. Add --yes to go ahead.')
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '')
  terminal.close()
  return /^y(?:es)?$/i.test(answer.trim())
}
