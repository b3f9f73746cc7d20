/** The entry of the hook's own bundle: `hook.cjs [statusline] [--agent AGENT] [--data-dir DIR]`. It always exits 0. */
import { readFileSync } from 'node:fs'
import modules, { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { dataDirOf } from '@tidemark/config/paths'
import { DEFAULT_AGENT } from '../agent.ts'
import { loadProtocol } from '../agents/load-protocol.ts'
import { logFault } from '../state/faults.ts'
import { isBelowWakePoint } from './wake-point.ts'

type Advisor = typeof import('./advisor-bundle.ts')

/** A bundle of its own, beside this one: loading it takes longer than all the rest. */
function loadAdvisor(): Advisor {
  const load = createRequire(import.meta.url)
  const path = load.resolve('./advisor.cjs')
  // Node 22 and later keep the compiled bundles, if they can write there.
  Reflect.get(modules, 'enableCompileCache')?.(join(dirname(path), '.compiled'))
  return load(path) as Advisor
}

const args = process.argv.slice(2).flatMap((arg) => arg.split(/(?<=^--[a-z-]+)=/))
const valueOf = (flag: string): string | undefined => args.findLast((_arg, index) => args[index - 1] === flag)
const agent = valueOf('--agent') ?? DEFAULT_AGENT
const dataDir = dataDirOf({ dataDir: valueOf('--data-dir') })
let sessionId: string | null = null

const readAllInput = (): string => readFileSync(0, 'utf8')

async function answer(): Promise<string> {
  if (args.includes('statusline')) return loadAdvisor().writeStatusLine(agent, readAllInput(), dataDir)
  const protocol = await loadProtocol(agent)
  const call = protocol.readCall(protocol.readInput?.() ?? readAllInput())
  if (!call) return ''
  const { session, event } = call
  sessionId = session.sessionId
  const isIdle = event.type === 'tool' && isBelowWakePoint(dataDir, session, protocol)
  return call.writeAnswer(isIdle ? {} : await loadAdvisor().respond(dataDir, session, event))
}

answer()
  .then((output) => {
    // The client may have stopped listening.
    if (output !== '') process.stdout.on('error', () => {}).write(`${output}\n`)
  })
  .catch((error: unknown) => logFault(dataDir, sessionId, error))
