/** The entry of the hook's own bundle: `hook.cjs [statusline] [--data-dir DIR]`. It always exits 0. */
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dataDirOf } from '@tidemark/config/paths'
import { parseHookCall, writeHookReply } from '@tidemark/transcripts/claude-code/hook-call'
import { logFault } from './faults.ts'
import { isAllQuiet } from './lookout.ts'

type Advisor = typeof import('./advisor.ts')

/** A bundle of its own, beside this one: loading it takes longer than all the rest. */
const loadAdvisor = (): Advisor => createRequire(import.meta.url)('./advisor.cjs') as Advisor

const args = process.argv.slice(2).flatMap((arg) => arg.split(/(?<=^--data-dir)=/))
const dataDir = dataDirOf({ dataDir: args.findLast((_arg, index) => args[index - 1] === '--data-dir') })
let sessionId: string | null = null

async function answer(): Promise<string> {
  const input = readFileSync(0, 'utf8')
  if (args.includes('statusline')) return loadAdvisor().writeStatusLine(input, dataDir)
  const call = parseHookCall(input, process.env, Date.now())
  const { session, moment } = call
  sessionId = session.sessionId
  if (moment.type === 'other' || (moment.type === 'tool' && isAllQuiet(dataDir, session))) return ''
  return writeHookReply(call, await loadAdvisor().respond(call, dataDir))
}

answer()
  .then((output) => {
    // The client may have stopped listening.
    if (output !== '') process.stdout.on('error', () => {}).write(`${output}\n`)
  })
  .catch((error: unknown) => logFault(dataDir, sessionId, error))
